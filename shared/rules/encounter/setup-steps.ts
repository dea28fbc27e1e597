import { z } from 'zod'
import { say, type Message } from '../../core/message'
import { bySide, SIDES } from '../../core/pair'
import { seededRandom } from '../../dice/random'
import type { Throw } from '../../dice/resolve'
import { distance, type Point } from '../../table/geometry'
import { pointSchema } from '../../table/outline'
import { byLot, byRole, findUnit, forceOf, otherRole, ROLES, unitOf } from '../field'
import type { Field, FieldUnit, Role } from '../field'
import { NO_INPUT, stepsFor } from '../step'
import { ENCOUNTER_OPTIONS } from './options'
import { budgetRoll, commandRoll, rolesRoll, skirmishRoll, terrainRoll } from './procedures'
import { placedApart, type Encounter, type EncounterState } from './state'
import { countSkirmishers, leaderValue, type EncounterTraits } from './traits'
import { beginTurn } from './turn-steps'

const step = stepsFor<Encounter>()
const { encounterTerrain, encounterEnding, encounterTurns } = ENCOUNTER_OPTIONS.shape

function during(...phases: EncounterState['phase'][]): (encounter: Encounter) => boolean {
  return ({ state }) => phases.includes(state.phase)
}

function namesOf(field: Field, role: Role): { names: string[] } {
  return { names: forceOf(field, role).names }
}

function commandOf(field: Field<EncounterTraits>): Record<Role, number> {
  return byRole((role) => leaderValue(forceOf(field, role), 'command'))
}

/** The hits of the deciding throw, the higher first. A side with no dice has none. */
function hitsIn(throws: Throw[]): { high: number; low: number } {
  const [high = 0, low = 0] = throws
    .slice(-2)
    .map(({ value }) => value)
    .sort((a, b) => b - a)
  return { high, low }
}

const budget = step({
  input: NO_INPUT,
  due: during('budget'),
  roll: ({ field }) => budgetRoll(bySide((side) => field.forces[side].budget)),
  headline: ({ field }, { budgets }) => budgetNews(field, budgets),
  apply({ state, field }, { outcome: { budgets }, throws }) {
    const news = budgetNews(field, budgets)
    state.raised = SIDES.find((side) => budgets[side] !== field.forces[side].budget)
    for (const side of SIDES) field.forces[side].budget = budgets[side]
    state.phase = 'roles'
    return [say('encounter.account.budget', { ...hitsIn(throws), news })]
  },
})

function budgetNews({ forces }: Field, budgets: number[]): Message {
  const lucky = SIDES.find((side) => budgets[side] !== forces[side].budget)
  if (lucky === undefined) return say('encounter.sameBudgets')
  return say('encounter.moreBudget', { names: forces[lucky].names, budget: budgets[lucky] ?? 0 })
}

const roles = step({
  input: NO_INPUT,
  due: during('roles'),
  roll: ({ field }) => rolesRoll(bySide((side) => leaderValue(field.forces[side], 'aggression'))),
  headline: ({ field }, { attacker }) =>
    say('round.attacks', { names: field.forces[attacker].names }),
  apply({ state, field }, { outcome, throws }) {
    field.attacker = outcome.attacker
    field.rolesKnown = true
    state.phase = 'terrain'
    return [say('encounter.account.roles', { ...hitsIn(throws), ...namesOf(field, 'attacker') })]
  },
})

const terrain = step({
  input: z.object({ method: encounterTerrain }),
  due: during('terrain'),
  roll: ({ field }, { method }) => terrainRoll(method, commandOf(field)),
  headline: (_, moves) =>
    say('encounter.piecesMoved', { count: moves.defenderMoves + moves.attackerMoves }),
  apply({ state, field }, { input: { method }, outcome }) {
    const sixes = { defender: outcome.defenderMoves, attacker: outcome.attackerMoves }
    Object.assign(state, { phase: 'command', terrain: method, sixes })
    const role = byLot(field, 'edges', () => seededRandom(field.seed, 'edges').pick(ROLES))
    const names = byRole((each) => forceOf(field, each).names)
    const facts = { north: names[role], ...names }
    const movers = ({ mutual: ROLES, defender: ['attacker'], random: [] } as const)[method]
    const moves = movers.map((role) =>
      say('encounter.account.moves', { ...namesOf(field, role), count: outcome[`${role}Moves`] }),
    )
    return [say(`encounter.account.terrain.${method}`, facts), ...moves]
  },
})

export const LONGEST_MOVE_MM = 300
export const pieceMoveSchema = z.object({
  role: z.enum(ROLES),
  pieceId: z.string(),
  by: pointSchema,
})

/** Who may still move a piece. Sixes not used by the command roll are lost. */
export function moversLeft({ state }: Encounter): Role[] {
  return state.phase === 'command' ? ROLES.filter((role) => state.sixes[role] > 0) : []
}

/** Spends a six. The piece itself is on the battle's board, which the command then changes. */
const move = step({
  input: pieceMoveSchema,
  due: during('command'),
  fault({ state, field }, { role, by }) {
    if (state.sixes[role] === 0) return say('encounter.noSixLeft', namesOf(field, role))
    const cm = centimetresOf(by)
    return cm * 10 > LONGEST_MOVE_MM ? say('encounter.movedTooFar', { cm }) : undefined
  },
  apply({ state, field }, { input: { role, by } }) {
    state.sixes[role] -= 1
    return [say('encounter.account.moved', { ...namesOf(field, role), cm: centimetresOf(by) })]
  },
})

function centimetresOf(by: Point): number {
  return Math.round(distance([0, 0], by)) / 10
}

const command = step({
  input: NO_INPUT,
  due: during('command'),
  roll: ({ field }) => commandRoll(commandOf(field)),
  headline: ({ field }, { loser }) =>
    loser ? say('encounter.holdsBack', namesOf(field, loser)) : say('encounter.noReserves'),
  apply(encounter, { outcome: { loser, reserves }, throws }) {
    const { state, field } = encounter
    state.phase = loser ? 'picks' : 'deployment'
    if (!loser) return [say('encounter.account.commandLevel', hitsIn(throws))]
    const count = Math.min(reserves, placedApart(encounter, loser).length)
    state.owed = { count, owner: loser, picker: loser }
    return [
      say('encounter.account.command', { ...hitsIn(throws), ...namesOf(field, loser), count }),
    ]
  },
})

/** The units from which the next one for the reserve is picked. */
export function pickable(encounter: Encounter): FieldUnit<EncounterTraits>[] {
  const { phase, owed } = encounter.state
  return placedApart(encounter, owed.owner).filter(
    ({ traits }) => phase === 'picks' || traits.skirmisher,
  )
}

/** After the command roll the players pick in turn; beaten skirmishers are their owner's choice. */
const pick = step({
  input: z.object({ unitId: z.string() }),
  due: during('picks', 'withdrawal'),
  fault(encounter, { unitId }) {
    if (pickable(encounter).some(({ id }) => id === unitId)) return undefined
    const unit = findUnit(encounter.field, unitId)?.name
    return unit ? say('encounter.notPickable', { unit }) : say('step.unknownUnit')
  },
  apply({ state, field }, { input: { unitId } }) {
    const { owed } = state
    const facts = { ...namesOf(field, owed.picker), unit: unitOf(field, unitId).name }
    state.reserves.push(unitId)
    owed.count -= 1
    if (state.phase === 'picks') owed.picker = otherRole(owed.picker)
    if (owed.count === 0) state.phase = state.phase === 'picks' ? 'deployment' : 'length'
    return [say('encounter.account.picked', facts)]
  },
})

const deploy = step({
  input: NO_INPUT,
  due: during('deployment'),
  apply({ state, field }) {
    state.phase = 'skirmish'
    return [say('encounter.account.deployed', namesOf(field, 'defender'))]
  },
})

/** Reading: skirmishers in reserve are not there to roll. */
const skirmish = step({
  input: NO_INPUT,
  due: during('skirmish'),
  roll: (encounter) =>
    skirmishRoll(byRole((role) => countSkirmishers(placedApart(encounter, role)))),
  headline: ({ field }, outcome) => skirmishNews(field, outcome),
  apply({ state, field }, { outcome, throws }) {
    state.phase = outcome.reserves > 0 ? 'withdrawal' : 'length'
    state.owed = { count: outcome.reserves, owner: 'defender', picker: 'defender' }
    return [
      say('encounter.account.skirmish', { ...hitsIn(throws), news: skirmishNews(field, outcome) }),
    ]
  },
})

function skirmishNews(
  field: Field,
  { redeploy, reserves }: { redeploy: number; reserves: number },
): Message {
  const names = namesOf(field, 'defender')
  if (redeploy > 0) return say('encounter.redeploys', { ...names, count: redeploy })
  return reserves > 0
    ? say('encounter.withdraws', { ...names, count: reserves })
    : say('encounter.noEffect')
}

const length = step({
  input: z.object({ ending: encounterEnding, turns: encounterTurns }),
  due: during('length'),
  apply(encounter, { input: { ending, turns } }) {
    Object.assign(encounter.state, { ending, turnLimit: turns })
    return [say(`encounter.account.length.${ending}`, { turns }), beginTurn(encounter, 'attacker')]
  },
})

export const SETUP_STEPS = {
  'encounter.budget': budget,
  'encounter.roles': roles,
  'encounter.terrain': terrain,
  'encounter.move': move,
  'encounter.command': command,
  'encounter.pick': pick,
  'encounter.deploy': deploy,
  'encounter.skirmish': skirmish,
  'encounter.length': length,
}
