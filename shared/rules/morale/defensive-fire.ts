/** The actions that a charged unit may try, in place of simply firing. */
import { z } from 'zod'
import { say, type Message } from '../../core/message'
import { isPresent, unitOf } from '../field'
import { playHasBegun, stepsFor } from '../step'
import { effortFault, effortSchema, settleEffort, standingFor } from './effort'
import { ACTIONS, testRoll, type Action } from './procedures'
import { bearingOf, isDisordered, type Morale, type MoraleUnit } from './state'

/** Who charges: `frontalCavalry` is within the unit's frontal zone of control. */
export const THREATS = ['infantry', 'frontalCavalry', 'cavalry'] as const
export type Threat = (typeof THREATS)[number]

export const SQUARES = ['square', 'mass'] as const
export const EVASIONS = ['backsTurned', 'facing'] as const

/** Why a unit can try nothing at all. Reading: it has one try a turn. */
export function reactionBar(morale: Morale, unit: MoraleUnit): Message | undefined {
  const { marker, inMelee, tried } = bearingOf(morale, unit)
  const facts = { unit: unit.name }
  if (!isPresent(morale.field, unit)) return say('step.offTable', facts)
  if (marker === 'rout') return say('morale.fault.routing', facts)
  if (morale.state.testsDue.includes(unit.id)) return say('morale.fault.testFirst', facts)
  if (tried) return say('morale.fault.triedAlready', facts)
  return inMelee ? say('morale.fault.inMelee', facts) : undefined
}

const BARS: Record<Action, (morale: Morale, unit: MoraleUnit, threat: Threat) => string | false> = {
  square(morale, unit, threat) {
    const { formation } = bearingOf(morale, unit)
    if (unit.traits.kind !== 'infantry' || !unit.traits.regular) return 'notRegular'
    if (threat === 'infantry') return 'onlyAgainstCavalry'
    if (isDisordered(morale, unit)) return 'disordered'
    return SQUARES.some((each) => each === formation) && 'inSquare'
  },
  'counter-charge'(_, { traits }, threat) {
    if (traits.kind !== 'cavalry') return 'notCavalry'
    return threat !== 'frontalCavalry' && 'notFrontal'
  },
  evade: (_, { traits: { kind } }) => kind !== 'infantry' && kind !== 'cavalry' && 'cannotEvade',
  skirmish: (_, { traits }) => !traits.light && 'notLight',
}

function actionFault(
  morale: Morale,
  unit: MoraleUnit,
  action: Action,
  threat: Threat,
): Message | undefined {
  const bar = BARS[action](morale, unit, threat)
  return (
    reactionBar(morale, unit) ?? (bar ? say(`morale.fault.${bar}`, { unit: unit.name }) : undefined)
  )
}

export function actionsOpenTo(morale: Morale, unit: MoraleUnit, threat: Threat): Action[] {
  return ACTIONS.filter((action) => !actionFault(morale, unit, action, threat))
}

export const actionTest = stepsFor<Morale>()({
  input: effortSchema.extend({
    action: z.enum(ACTIONS),
    threat: z.enum(THREATS),
    square: z.enum(SQUARES).default('square'),
    evasion: z.enum(EVASIONS).default('backsTurned'),
  }),
  due: playHasBegun,
  fault: (morale, input) =>
    effortFault(morale, input) ??
    actionFault(morale, unitOf(morale.field, input.unitId), input.action, input.threat),
  roll(morale, input) {
    const { moraleTables } = morale.state.options
    return testRoll(input.action, standingFor(morale, input), moraleTables, input.unitId)
  },
  apply(morale, { input, outcome }) {
    const { action, square, evasion } = input
    const unit = unitOf(morale.field, input.unitId)
    const bearing = bearingOf(morale, unit)
    const passed = outcome.result === 'pass'
    bearing.tried = { action, passed }
    if (passed && action === 'square') bearing.formation = square
    if (passed && action === 'counter-charge') bearing.inMelee = true
    const manner = action === 'square' ? square : action === 'evade' ? evasion : action
    return [
      say('morale.account.tries', {
        unit: unit.name,
        action: say(`morale.action.${action}`),
        result: say(`morale.result.${outcome.result}`),
      }),
      ...settleEffort(morale, input, outcome),
      passed ? say(`morale.account.passed.${manner}`) : say('morale.account.failed'),
    ]
  },
})
