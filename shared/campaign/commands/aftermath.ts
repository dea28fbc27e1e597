/** Losses, feats and dice after a battle. */
import { z } from 'zod'
import { measureOf } from '../../battle/rule-sets'
import { range } from '../../core/lists'
import { say } from '../../core/message'
import { ok, present, refuse, type Result } from '../../core/result'
import { prose } from '../../core/wording'
import { seededRandom } from '../../dice/random'
import { resolve, rollWith } from '../../dice/resolve'
import { total } from '../../dice/roll'
import { amountOf } from '../../rules/field'
import { ArmyRecord } from '../armies/army-record'
import { describeMark } from '../armies/effects'
import { reckon } from '../armies/reckoning'
import { measureFor } from '../armies/unit-record'
import { veteransAt, type Veteran } from '../armies/veterans'
import { fateSchema, type Fate } from '../model/aftermath-facts'
import { markFor, TABLE_NAMES } from '../model/dice-tables'
import { findBattle, placeOf, seatsOf, unitName, type LocatedBattle } from '../model/lookup'
import { idSchema, type Campaign } from '../model/schema'
import { settingsAt } from '../model/settings'
import { battleIn, defineCommand, newId, removeFirst, snapshot, type Workspace } from './define'

const battleId = idSchema

/** Each army's units that took the field. */
function armiesIn(campaign: Campaign, { battle, number }: LocatedBattle): Veteran[][] {
  return seatsOf(battle).map((seat) =>
    veteransAt(campaign, battle, seat, number).filter(({ absence }) => !absence),
  )
}

/** Every unit that took the field is given a fate, so that its starting strength stands from now on. */
function draftFates(
  { draft }: Workspace,
  battleId: string,
  armies: Veteran[][],
): Record<string, Fate> {
  const fates = (battleIn(draft, battleId).fates ??= {})
  for (const { unit, strength } of armies.flat()) fates[unit.id] ??= { started: strength, lost: 0 }
  return fates
}

/** Records units' fates. With none given, units that have no fate yet are recorded as unharmed. */
const recordFates = defineCommand(
  z.object({ battleId, fates: z.record(idSchema, fateSchema.omit({ started: true }).partial()) }),
  (workspace, { battleId, fates: changes }) => {
    const found = findBattle(workspace.before, battleId)
    if (!found.ok) return found
    const { battle, number } = found.value
    const armies = armiesIn(workspace.before, found.value)
    const fates = draftFates(workspace, battleId, armies)
    for (const [id, change] of Object.entries(changes)) {
      const army = armies.find((veterans) => veterans.some(({ unit }) => unit.id === id))
      const { unit, strength } = army?.find((veteran) => veteran.unit.id === id) ?? {}
      if (!army || !unit || !strength) return refuse('step.unknownUnit')
      const { lost = 0 } = change
      if (lost > strength) {
        const left = amountOf(measureFor(unit, measureOf(battle.conditions)), strength)
        return refuse('aftermath.tooManyLosses', { unit: unit.name, lost, left })
      }
      if (change.best) for (const other of army) delete fates[other.unit.id]?.best
      Object.assign(present(fates[id]), change)
    }
    return ok(say('change.aftermathRecorded', { place: placeOf(battle, number) }))
  },
)

/** Rolls the recovery dice still owed, adding to those that each unit already has. */
const rollRecovery = defineCommand(z.object({ battleId }), (workspace, { battleId }) => {
  const { before } = workspace
  const found = findBattle(before, battleId)
  if (!found.ok) return found
  const { battle, number } = found.value
  const armies = armiesIn(before, found.value)
  const fates = draftFates(workspace, battleId, armies)
  for (const { unit } of armies.flat()) {
    const fate = present(fates[unit.id])
    const { diceOwed } = reckon(fate, unit.character ?? false, 'draw', settingsAt(before, number))
    const random = seededRandom(before.seed, battleId, unit.id, fate.dice?.length ?? 0)
    if (diceOwed > 0) (fate.dice ??= []).push(...range(diceOwed).map(() => random.between(1, 6)))
  }
  return ok(say('change.recoveryRolled', { place: placeOf(battle, number) }))
})

const clearAftermath = defineCommand(z.object({ battleId }), ({ draft }, { battleId }) => {
  const found = findBattle(draft, battleId)
  if (!found.ok) return found
  const { battle, number } = found.value
  delete battle.fates
  return ok(say('change.aftermathCleared', { place: placeOf(battle, number) }))
})

const writeReport = defineCommand(
  z.object({ battleId, report: prose.trim() }),
  ({ draft }, { battleId, report }) => {
    const found = findBattle(draft, battleId)
    if (!found.ok) return found
    const { battle, number } = found.value
    if (report) battle.report = report
    else delete battle.report
    return ok(say('change.reportWritten', { place: placeOf(battle, number) }))
  },
)

const askedRoll = z.object({
  armyId: idSchema,
  unitId: idSchema,
  table: z.enum(TABLE_NAMES),
  /** The dice rolled at the table. Without them, the app rolls. */
  dice: z.array(z.number()).optional(),
})

const rollOnTables = defineCommand(
  z.object({ rolls: z.array(askedRoll).min(1) }),
  (workspace, { rolls }) => {
    const armies = new Map<string, ArmyRecord>()
    for (const asked of rolls) {
      const army = armies.get(asked.armyId) ?? new ArmyRecord(workspace.before, asked.armyId)
      armies.set(asked.armyId, army)
      const rolled = rollOwed(workspace, army, asked)
      if (!rolled.ok) return rolled
    }
    const { armyId, unitId, mark } = present(workspace.draft.rolls.at(-1))
    const unit = unitName(workspace.before, armyId, unitId)
    return ok(say('change.tablesRolled', { count: rolls.length, unit, mark: describeMark(mark) }))
  },
)

function rollOwed(
  { draft, before }: Workspace,
  army: ArmyRecord,
  asked: z.infer<typeof askedRoll>,
): Result<undefined> {
  const { unitId, table: name } = asked
  const at = army.owed.findIndex((owed) => owed.unitId === unitId && owed.table === name)
  const [owed] = at < 0 ? [] : army.owed.splice(at, 1)
  if (!owed) return refuse('aftermath.nothingOwed')
  const table = settingsAt(before, Math.max(owed.round, 1))[name]
  const random = seededRandom(
    before.seed,
    unitId,
    name,
    owed.round,
    army.owed.filter((it) => it.unitId === unitId).length,
  )
  const thrown = asked.dice
    ? resolve(total(table.dice), asked.dice)
    : ok(rollWith(total(table.dice), random))
  if (!thrown.ok) return thrown
  const { dice, outcome } = thrown.value
  draft.rolls.push({ id: newId(draft, 'roll'), ...owed, dice, mark: markFor(table, outcome) })
  return ok(undefined)
}

/** Cancels or restores a roll's effect, keeping the roll. This is how a death is undone. */
const liftRoll = defineCommand(
  z.object({ id: idSchema, lifted: z.boolean() }),
  ({ draft, before }, { id, lifted }) => {
    const roll = draft.rolls.find((each) => each.id === id)
    if (!roll) return refuse('aftermath.gone')
    roll.lifted = lifted
    const facts = {
      unit: unitName(before, roll.armyId, roll.unitId),
      mark: snapshot(roll.mark).name,
    }
    return ok(lifted ? say('change.rollLifted', facts) : say('change.rollRestored', facts))
  },
)

/** Removes a roll. If the unit has still earned it, the roll is owed again. */
const removeRoll = defineCommand(z.object({ id: idSchema }), ({ draft, before }, { id }) => {
  const roll = removeFirst(draft.rolls, (each) => each.id === id)
  if (!roll) return refuse('aftermath.gone')
  return ok(
    say('change.rollRemoved', {
      unit: unitName(before, roll.armyId, roll.unitId),
      mark: roll.mark.name,
    }),
  )
})

const letStand = defineCommand(z.object({ key: z.string().max(200) }), ({ draft }, { key }) => {
  if (!draft.letStand.includes(key)) draft.letStand.push(key)
  return ok(say('change.letStand'))
})

export const aftermathCommands = {
  recordFates,
  rollRecovery,
  clearAftermath,
  writeReport,
  rollOnTables,
  liftRoll,
  removeRoll,
  letStand,
}
