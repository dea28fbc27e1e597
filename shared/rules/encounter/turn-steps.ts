import { say, type Message } from '../../core/message'
import { present } from '../../core/result'
import {
  casualtiesSchema,
  findUnit,
  forceOf,
  inflict,
  lossFault,
  roleOf,
  unitOf,
  type FieldUnit,
  type Role,
} from '../field'
import { NO_INPUT, playHasBegun, stepsFor } from '../step'
import { CLOCK_END, clockTick, reserveRoll } from './procedures'
import { endingOf, inReserve, isHeldBack, type Encounter } from './state'

const step = stepsFor<Encounter>()

function during(phase: 'turn' | 'reserves' | 'clock'): (encounter: Encounter) => boolean {
  return (encounter) => encounter.state.phase === phase && !endingOf(encounter)
}

export function beginTurn({ state, field }: Encounter, active: Role): Message {
  if (active === 'attacker') field.turn += 1
  const justArrived = state.justArrived.filter((id) => roleOf(field, id) !== active)
  Object.assign(state, { phase: 'turn', active, justArrived })
  return say('encounter.account.turn', { turn: field.turn, names: forceOf(field, active).names })
}

/** A loss may be noted after the end too, for the other losses of the combat that broke an army. */
const loss = step({
  input: casualtiesSchema,
  due: playHasBegun,
  fault(encounter, input) {
    const unit = findUnit(encounter.field, input.unitId)
    return unit && isHeldBack(encounter, unit)
      ? say('step.offTable', { unit: unit.name })
      : lossFault(encounter.field, input)
  },
  apply({ state, field }, { input }) {
    const unit = unitOf(field, input.unitId).name
    const holds = state.justArrived.includes(input.unitId)
    return [inflict(field, input), ...(holds ? [say('encounter.account.holds', { unit })] : [])]
  },
})

const endTurn = step({
  input: NO_INPUT,
  due: during('turn'),
  apply(encounter) {
    const { state, field } = encounter
    state.phase = 'reserves'
    const { names } = forceOf(field, state.active)
    return [say('encounter.account.turnEnds', { names }), ...afterReserves(encounter)]
  },
})

/** The active player's reserves that have not rolled in this turn. */
export function awaited(encounter: Encounter): FieldUnit[] {
  const { active, late } = encounter.state
  return inReserve(encounter, active).filter(({ id }) => !late.includes(id))
}

const reserve = step({
  input: NO_INPUT,
  due: during('reserves'),
  roll: (encounter) => reserveRoll(awaited(encounter)[0]?.id),
  headline: (_, { arrival }) => say(`encounter.arrival.${arrival}`),
  apply(encounter, { outcome: { arrival } }) {
    const { state } = encounter
    const { id, name: unit } = present(awaited(encounter)[0])
    if (arrival === 'late') {
      state.late.push(id)
    } else {
      state.reserves = state.reserves.filter((other) => other !== id)
      state.justArrived.push(id)
    }
    return [say(`encounter.account.arrival.${arrival}`, { unit }), ...afterReserves(encounter)]
  },
})

function afterReserves(encounter: Encounter): Message[] {
  const { state, field } = encounter
  if (awaited(encounter).length > 0) return []
  state.late = []
  if (state.active === 'attacker') return [beginTurn(encounter, 'defender')]
  if (state.ending === 'clock') state.phase = 'clock'
  else if (state.ending === 'turns' && field.turn >= state.turnLimit) state.phase = 'over'
  else return [beginTurn(encounter, 'attacker')]
  return []
}

const clock = step({
  input: NO_INPUT,
  due: during('clock'),
  roll: ({ state }) => clockTick(state.clock).map((total) => ({ total })),
  headline: (_, { total }) =>
    total >= CLOCK_END ? say('encounter.clockEnds') : say('encounter.playOn'),
  apply(encounter, { outcome: { total } }) {
    const { state } = encounter
    const facts = { before: state.clock, die: total - state.clock, total, end: CLOCK_END }
    state.clock = total
    if (total >= CLOCK_END) state.phase = 'over'
    const next = total >= CLOCK_END ? [] : [beginTurn(encounter, 'attacker')]
    return [say('encounter.account.clock', facts), ...next]
  },
})

export const TURN_STEPS = {
  'encounter.loss': loss,
  'encounter.endTurn': endTurn,
  'encounter.reserve': reserve,
  'encounter.clock': clock,
}
