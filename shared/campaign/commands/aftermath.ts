/** Losses, feats and dice after a battle. */
import { z } from 'zod'
import { measureOf } from '../../battle/rule-sets'
import { isSameJson } from '../../core/json'
import { range } from '../../core/lists'
import { say } from '../../core/message'
import { ok, refuse, type Result } from '../../core/result'
import { setOf } from '../../core/validate'
import { prose } from '../../core/wording'
import { seededRandom } from '../../dice/random'
import { withDistinctNames } from '../../rosters/roster'
import { amountOf } from '../../rules/field'
import { fightOf, veteransAt } from '../armies/veterans'
import { fateSchema, type Fate } from '../model/aftermath-facts'
import { STATUSES } from '../model/fate-status'
import { idSchema } from '../model/ids'
import {
  armyOf,
  findBattle,
  placeOf,
  playerOf,
  rosterAt,
  seatsOf,
  type LocatedBattle,
} from '../model/lookup'
import { isAtTheDesk, playersOwingFates } from '../model/state-of-play'
import type { Battle, Seat } from '../model/schema'
import { measureFor } from '../progress/unit-record'
import { assignOrClear, battleIn, defineCommand, snapshot, type Workspace } from './define'
import { fatesAtTheDesk } from './desk-losses'

const battleId = idSchema

/** Every unit that took the field is given a fate, so that its starting strength stands from now on. */
function draftFates(
  { draft, before }: Workspace,
  { battle, number }: LocatedBattle,
): Record<string, Fate> {
  const drafted = battleIn(draft, battle.id)
  const fates = (drafted.fates ??= fatesAtTheDesk(drafted))
  for (const seat of seatsOf(snapshot(drafted))) {
    for (const { unit, strength, absence } of veteransAt(before, battle, seat, number)) {
      if (!absence) fates[unit.id] ??= { started: strength, lost: 0 }
    }
  }
  return fates
}

function setBenched(seat: Seat, unitIds: string[]): void {
  assignOrClear(seat, { benched: unitIds.length > 0 ? unitIds : null })
}

/** Says which units of a player's list stay out of a game. It may be said before the game, or after. */
const pickForce = defineCommand(
  z.object({ battleId, playerId: idSchema, benched: setOf(idSchema) }),
  (workspace, { battleId, playerId, benched }) => {
    const found = findBattle(workspace.before, battleId)
    if (!found.ok) return found
    const { battle, number } = found.value
    const place = placeOf(battle, number)
    if (isAtTheDesk(battle)) return refuse('battle.atTheDesk', { place })
    const drafted = battleIn(workspace.draft, battleId)
    const seat = seatsOf(drafted).find((each) => each.playerId === playerId)
    const units = (seat && rosterAt(workspace.before, seat)?.units) ?? []
    if (!seat || !benched.every((id) => units.some((unit) => unit.id === id))) {
      return refuse('step.unknownUnit')
    }
    setBenched(seat, benched)
    for (const id of benched) Reflect.deleteProperty(drafted.fates ?? {}, id)
    if (battle.fates) draftFates(workspace, found.value)
    const name = playerOf(workspace.before, playerId).name
    return ok(say('change.forcePicked', { place, name, count: units.length - benched.length }))
  },
)

/** Says which version of a player's list a game is played with. It may be said before it, or after. */
const chooseList = defineCommand(
  z.object({ battleId, playerId: idSchema, rosterId: idSchema }),
  (workspace, { battleId, playerId, rosterId }) => {
    const found = findBattle(workspace.before, battleId)
    if (!found.ok) return found
    const { battle, number } = found.value
    const place = placeOf(battle, number)
    if (battle.desk) return refuse('battle.atTheDesk', { place })
    const drafted = battleIn(workspace.draft, battleId)
    const seat = seatsOf(drafted).find((each) => each.playerId === playerId)
    const version = seat
      ? armyOf(workspace.before, seat).rosters.findIndex(({ id }) => id === rosterId)
      : -1
    if (!seat || version < 0) return refuse('roster.gone')
    // The fates of units that this version lacks are kept, in case the organizer goes back.
    Object.assign(seat, { rosterId, listPicked: true })
    if (battle.fates) draftFates(workspace, found.value)
    const { name } = playerOf(workspace.before, playerId)
    return ok(say('change.listChosen', { place, name, version: version + 1 }))
  },
)

export const fateChangeSchema = fateSchema
  .omit({ fled: true, corrected: true })
  .extend({ status: z.enum(STATUSES) })
  .partial()

/**
 * Records units' fates. With none given, units that have no fate yet are recorded as unharmed.
 * With `playerId`, only that player's side counts as filled in.
 */
const recordFates = defineCommand(
  z.object({
    battleId,
    playerId: idSchema.optional(),
    fates: z.record(idSchema, fateChangeSchema),
  }),
  (workspace, { battleId, playerId, fates: changes }) => {
    const found = findBattle(workspace.before, battleId)
    if (!found.ok) return found
    draftFates(workspace, found.value)
    noteWhoIsAwaited(battleIn(workspace.draft, battleId), found.value.battle, playerId)
    for (const [unitId, change] of Object.entries(changes)) {
      const recorded = recordFate(workspace, found.value, unitId, change)
      if (!recorded.ok) return recorded
    }
    return ok(
      say('change.aftermathRecorded', { place: placeOf(found.value.battle, found.value.number) }),
    )
  },
)

function noteWhoIsAwaited(drafted: Battle, former: Battle, playerId: string | undefined): void {
  const awaited = playerId ? playersOwingFates(former).filter((id) => id !== playerId) : []
  if (isSameJson(awaited, former.fatesAwaitedFrom ?? [])) return
  assignOrClear(drafted, { fatesAwaitedFrom: awaited.length > 0 ? awaited : null })
}

function recordFate(
  workspace: Workspace,
  located: LocatedBattle,
  unitId: string,
  { status, ...change }: z.infer<typeof fateChangeSchema>,
): Result<undefined> {
  const { before, draft } = workspace
  const drafted = battleIn(draft, located.battle.id)
  const seat = seatsOf(drafted).find((each) =>
    rosterAt(before, each)?.units.some(({ id }) => id === unitId),
  )
  const units = (seat && rosterAt(before, seat)?.units) ?? []
  const unit = withDistinctNames(units).find(({ id }) => id === unitId)
  if (!seat || !unit) return refuse('step.unknownUnit')
  const others = (seat.benched ?? []).filter((id) => id !== unitId)
  if (status) setBenched(seat, status === 'benched' ? [...others, unitId] : others)
  const fates = draftFates(workspace, located)
  if (status === 'benched') {
    Reflect.deleteProperty(fates, unitId)
    return change.lost || change.feats
      ? refuse('aftermath.notFielded', { unit: unit.name })
      : ok(undefined)
  }
  const fate = fates[unitId]
  if (!fate) return refuse('aftermath.notFielded', { unit: unit.name })
  const { lost, started } = { ...fate, ...change }
  if (lost > started) {
    const left = amountOf(measureFor(unit, measureOf(drafted.conditions)), started)
    return refuse('aftermath.tooManyLosses', { unit: unit.name, lost, left })
  }
  if (change.best) for (const { id } of units) delete fates[id]?.best
  if (drafted.desk && lost !== fate.lost) {
    assignOrClear(fate, { corrected: lost !== fatesAtTheDesk(drafted)[unitId]?.lost || null })
  }
  Object.assign(fate, change)
  if (status) assignOrClear(fate, { fled: status === 'fled' || null })
  return ok(undefined)
}

/** Rolls the recovery dice still owed, by one player or all, adding to those that each unit already has. */
const rollRecovery = defineCommand(
  z.object({ battleId, playerId: idSchema.optional() }),
  (workspace, { battleId, playerId }) => {
    const { before } = workspace
    const found = findBattle(before, battleId)
    if (!found.ok) return found
    const { battle, number } = found.value
    const fates = draftFates(workspace, found.value)
    for (const seat of seatsOf(battle).filter((it) => it.playerId === (playerId ?? it.playerId))) {
      for (const { id } of rosterAt(before, seat)?.units ?? []) {
        const [fate, diceOwed = 0] = [fates[id], fightOf(before, battle, seat, id)?.diceOwed]
        const random = seededRandom(before.seed, battleId, id, fate?.dice?.length ?? 0)
        if (fate && diceOwed > 0) {
          ;(fate.dice ??= []).push(...range(diceOwed).map(() => random.between(1, 6)))
        }
      }
    }
    return ok(say('change.recoveryRolled', { place: placeOf(battle, number) }))
  },
)

const clearAftermath = defineCommand(z.object({ battleId }), ({ draft }, { battleId }) => {
  const found = findBattle(draft, battleId)
  if (!found.ok) return found
  const { battle, number } = found.value
  delete battle.fates
  delete battle.fatesAwaitedFrom
  return ok(say('change.aftermathCleared', { place: placeOf(battle, number) }))
})

const writeReport = defineCommand(
  z.object({ battleId, report: prose.trim() }),
  ({ draft }, { battleId, report }) => {
    const found = findBattle(draft, battleId)
    if (!found.ok) return found
    const { battle, number } = found.value
    assignOrClear(battle, { report })
    return ok(say('change.reportWritten', { place: placeOf(battle, number) }))
  },
)

const letStand = defineCommand(z.object({ key: z.string().max(200) }), ({ draft }, { key }) => {
  if (!draft.letStand.includes(key)) draft.letStand.push(key)
  return ok(say('change.letStand'))
})

export const aftermathCommands = {
  recordFates,
  rollRecovery,
  clearAftermath,
  writeReport,
  pickForce,
  chooseList,
  letStand,
}
