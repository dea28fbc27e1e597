import { z } from 'zod'
import { RefereedBattle } from '../../battle/battle'
import { LIMITS } from '../../core/limits'
import { say } from '../../core/message'
import { typedName } from '../../core/names'
import { bySide, SIDES } from '../../core/pair'
import { allOf, ok, present, refuse } from '../../core/result'
import { findAnyBattle, findPlayer, tonightsBudget } from '../lookup'
import { musterFor, unitsOn } from '../muster'
import { SCENARIO_IDS } from '../scenarios/scenarios'
import { campaignSchema, idSchema, type Battle, type Campaign } from '../schema'
import { defineCommand, newId } from './define'
import { seatFor } from './rounds'

const battleId = idSchema
const names = z.array(typedName).max(LIMITS.unitsPerRoster)

const openDesk = defineCommand(
  z.object({ battleId, standIns: z.tuple([names, names]).optional() }),
  ({ draft, before }, { battleId, standIns }) => {
    const found = findAnyBattle(before, battleId)
    if (!found.ok) return found
    const { battle, number, place } = found.value
    if (battle.desk) return refuse('step.outOfTurn')
    const desk = musterFor(before, battle, number, standIns)
    const empty = desk.forces.find(({ units }) => units.length === 0)
    if (empty) return refuse('desk.noUnits', { names: empty.names })
    battleIn(draft, battleId).desk = desk
    return ok(say('change.deskOpened', { place }))
  },
)

/** With no dice, the app rolls. The closing step fills in the result and the losses. */
const takeStep = defineCommand(
  z.object({
    battleId,
    /** How many steps the sender saw, so that a double click takes one. */
    after: z.int(),
    step: z.string(),
    input: z.record(z.string(), z.unknown()),
    dice: z.array(z.number()).optional(),
  }),
  ({ draft, before }, { battleId, after, step, input, dice }) => {
    const found = findAnyBattle(before, battleId)
    if (!found.ok) return found
    const { battle, place } = found.value
    if (battle.desk?.log.length !== after) return refuse('step.outOfTurn')
    const refereed = new RefereedBattle(battle.scenario, battle.desk)
    if (refereed.misfit) return { ok: false, refusal: refereed.misfit }
    const entry = refereed.take(step, input, dice)
    if (!entry.ok) return entry

    const changed = battleIn(draft, battleId)
    changed.desk?.log.push(entry.value)
    fillInResult(before, changed, refereed)
    return ok(say('change.stepTaken', { place, what: present(refereed.account.at(-1)?.told[0]) }))
  },
)

function fillInResult(campaign: Campaign, battle: Battle, refereed: RefereedBattle): void {
  const { signedScores: scores, tally, field } = refereed
  if (!scores) return
  const { routed } = tally
  battle.result = { kind: 'scores', scores, ...(routed.length > 0 && { routed }) }
  const listed = new Set(
    battle.sides.flatMap((side) => unitsOn(campaign, side)).map(({ id }) => id),
  )
  battle.losses = Object.fromEntries(Object.entries(field.losses).filter(([id]) => listed.has(id)))
}

/** Keeps the first `keep` steps. With null, the battle goes back to before the desk was opened. */
const takeBack = defineCommand(
  z.object({ battleId, keep: z.int().min(0).nullable() }),
  ({ draft }, { battleId, keep }) => {
    const found = findAnyBattle(draft, battleId)
    if (!found.ok) return found
    const { battle, place } = found.value
    if (!battle.desk) return refuse('step.outOfTurn')
    const removed = battle.desk.log.splice(keep ?? 0)
    if (removed.some(({ step }) => step === 'battle.close')) {
      delete battle.result
      delete battle.losses
    }
    if (keep !== null) return ok(say('change.stepsTakenBack', { place, count: removed.length }))
    delete battle.desk
    return ok(say('change.deskCleared', { place }))
  },
)

/** The first player attacks, where the scenario does not roll for it. */
const addQuickBattle = defineCommand(
  z.object({ playerIds: z.tuple([idSchema, idSchema]), scenario: z.enum(SCENARIO_IDS) }),
  ({ draft, before }, { playerIds, scenario }) => {
    const players = allOf(SIDES.map((side) => findPlayer(before, playerIds[side])))
    if (!players.ok) return players
    const pair = bySide((side) => present(players.value[side]))
    if (pair[0] === pair[1]) return refuse('battle.onBothSides', { name: pair[0].name })
    const budget = tonightsBudget(before)
    draft.quickBattles.push({
      id: newId(draft, 'battle'),
      table: (before.quickBattles.at(-1)?.table ?? 0) + 1,
      sides: bySide((side) => ({ seats: [seatFor(before, pair[side])], budget })),
      scenario,
      attacker: 0,
      reason: say('pairing.byHand'),
    })
    return ok(say('change.quickBattleAdded', { names: pair.map(({ name }) => name) }))
  },
)

const removeQuickBattle = defineCommand(z.object({ battleId }), ({ draft }, { battleId }) => {
  const index = draft.quickBattles.findIndex(({ id }) => id === battleId)
  const [removed] = index < 0 ? [] : draft.quickBattles.splice(index, 1)
  return removed
    ? ok(say('change.quickBattleRemoved', { number: removed.table }))
    : refuse('battle.gone')
})

const sketchApproach = defineCommand(
  z.object({ actions: campaignSchema.shape.sketchedApproach }),
  ({ draft }, { actions }) => {
    draft.sketchedApproach = actions
    return ok(say('change.approachSketched'))
  },
)

function battleIn(draft: Campaign, id: string): Battle {
  const battles = [...draft.rounds.flatMap((round) => round.battles), ...draft.quickBattles]
  return present(battles.find((battle) => battle.id === id))
}

export const deskCommands = {
  openDesk,
  takeStep,
  takeBack,
  addQuickBattle,
  removeQuickBattle,
  sketchApproach,
}
