import { z } from 'zod'
import { say, type Message } from '../../core/message'
import { certain, type Roll } from '../../dice/roll'
import { findUnit, inflict, lossFault, lossSchema, strengthLeft, roleOf, unitOf } from '../field'
import type { Loss } from '../field'
import { NO_INPUT, playHasBegun, stepsFor } from '../step'
import {
  afterRoll,
  difficultyOf,
  distanceSchema,
  needsFor,
  vigilanceOf,
  vigilanceRoll,
} from './procedures'
import type { Noise, Vigilance } from './procedures'
import {
  bandOf,
  beginTurn,
  cardOf,
  alarmStageOf,
  endingOf,
  guardListens,
  isOnTable,
  poolLeft,
  type Raid,
} from './state'

const step = stepsFor<Raid>()
const underWay = (raid: Raid): boolean => raid.state.phase === 'turns' && !endingOf(raid)

/** Once no guard listens, what a unit does makes no difference here, and `act` stands for any of it. */
const ACTIONS = ['act', 'idle', 'walk', 'run', 'shoot', 'fight', 'evacuate', 'return'] as const
export type Action = (typeof ACTIONS)[number]

const activationSchema = z.object({
  unitId: z.string(),
  action: z.enum(ACTIONS),
  /** The enemy unit that the shot or blow hit, if any. */
  hit: lossSchema.optional(),
  distanceCm: distanceSchema.optional(),
  obstacle: z.boolean().optional(),
  extraDie: z.boolean().optional(),
})
export type Activation = z.infer<typeof activationSchema>

export function actionsOpenTo(raid: Raid, unitId: string): Action[] {
  const { state, field } = raid
  if (roleOf(field, unitId) === 'attacker') return ['idle', 'walk', 'run', 'shoot', 'fight']
  if (state.posts[unitId] === 'patrol') return ['idle', 'return']
  const dazed = alarmStageOf(raid) === 'chaos' && unitId !== state.guardId
  const moves: Action[] = dazed ? ['walk'] : ['walk', 'run']
  const flight: Action[] = state.alarmTurn === undefined ? [] : ['evacuate']
  return ['idle', ...moves, 'shoot', 'fight', ...flight]
}

/** A hit comes first: survivors raise the alarm themselves, and a dead guard hears nothing. */
export function callsForVigilance(raid: Raid, { unitId, action, hit }: Activation): boolean {
  const { state, field } = raid
  if (roleOf(field, unitId) === 'defender' || action === 'idle' || !guardListens(raid)) return false
  const target = hit && findUnit(field, hit.unitId)
  if (!target) return true
  const isWipedOut = hit.lost >= strengthLeft(field, target) && bandOf(raid, target.id).length === 1
  return isWipedOut && target.id !== state.guardId
}

/** Reading: to shoot or fight is more than a walk. */
function noiseOf({ action, distanceCm = 0, obstacle, extraDie }: Activation): Noise {
  return { distanceCm, obstacle, extraDie, moreThanWalk: action !== 'walk' }
}

function hitFault(raid: Raid, hit: Loss): Message | undefined {
  const fault = lossFault(raid.field, hit)
  if (fault || isOnTable(raid, hit.unitId)) return fault
  return say('step.offTable', { unit: unitOf(raid.field, hit.unitId).name })
}

function activationFault(raid: Raid, activation: Activation): Message | undefined {
  const { state, field } = raid
  const { unitId, action, hit, distanceCm, extraDie } = activation
  const unit = findUnit(field, unitId)?.name
  if (!unit) return say('step.unknownUnit')
  if (!state.deck.includes(unitId)) return say('raid.fault.noCard', { unit })
  const isOpen =
    action === 'act' ? !guardListens(raid) : actionsOpenTo(raid, unitId).includes(action)
  if (!isOpen) {
    return say('raid.fault.notOpen', { unit, action: say(`raid.action.${action}`) })
  }
  if (hit) {
    const attacks = action === 'shoot' || action === 'fight'
    const atEnemy = attacks && roleOf(field, hit.unitId) !== roleOf(field, unitId)
    const fault =
      hitFault(raid, hit) ?? (atEnemy ? undefined : say('raid.fault.cannotHit', { unit }))
    if (fault) return fault
  }
  if (!callsForVigilance(raid, activation)) return undefined
  if (distanceCm === undefined) return say('raid.fault.measure')
  return extraDie && poolLeft(state) === 0 ? say('raid.fault.poolEmpty') : undefined
}

const activate = step({
  input: activationSchema,
  due: underWay,
  fault: activationFault,
  roll: (raid, activation): Roll<Vigilance | null> =>
    callsForVigilance(raid, activation)
      ? vigilanceRoll(vigilanceOf(raid.state.watch), noiseOf(activation))
      : certain(null),
  headline({ state }, roll) {
    if (!roll) return undefined
    if (!roll.success) return say('raid.unheard')
    return state.watch.successes > 0 ? say('raid.alarm') : say('raid.stirs')
  },
  apply(raid, { input, outcome }) {
    const { state, field } = raid
    const { unitId, action, hit } = input
    state.deck = state.deck.filter((id) => id !== unitId)
    state.lastToPlay = roleOf(field, unitId)
    if (action === 'evacuate') field.departed.push(...bandOf(raid, unitId).map(({ id }) => id))
    if (action === 'return') state.posts[unitId] = 'forward'
    return [
      say(`raid.account.${action}`, { unit: unitOf(field, unitId).name }),
      ...(hit ? sufferHit(raid, hit) : []),
      ...(outcome ? listen(raid, noiseOf(input), outcome) : []),
      ...turnIfDeckIsOut(raid),
    ]
  },
})

/** A hit outside the striker's own activation, as when a melee is answered, even the last one. */
const hit = step({
  input: lossSchema,
  due: playHasBegun,
  fault: hitFault,
  apply: (raid, { input }) => [...sufferHit(raid, input), ...turnIfDeckIsOut(raid)],
})

const endTurn = step({
  input: NO_INPUT,
  due: underWay,
  apply: (raid) => [
    say('raid.account.restIdle', { count: raid.state.deck.length }),
    ...beginTurn(raid),
  ],
})

function sufferHit(raid: Raid, loss: Loss): Message[] {
  const { state, field } = raid
  const wasListening = guardListens(raid)
  const told = [inflict(field, loss)]
  const unit = unitOf(field, loss.unitId)
  const [survivor] = bandOf(raid, unit.id)
  if (strengthLeft(field, unit) === 0) leaveItsCharacters(raid, unit.id)
  if (survivor && roleOf(field, unit.id) === 'defender' && state.alarmTurn === undefined) {
    state.alarmTurn = field.turn
    told.push(say('raid.account.woken', { unit: unitOf(field, cardOf(raid, survivor.id)).name }))
  } else if (wasListening && !guardListens(raid)) told.push(say('raid.account.guardDead'))
  return told
}

/** A character that outlives its unit is a unit from then on, and takes over a card not yet played. */
function leaveItsCharacters(raid: Raid, deadId: string): void {
  const { state } = raid
  const heirs = state.joined[deadId] ? [] : bandOf(raid, deadId).map(({ id }) => id)
  for (const id of heirs) Reflect.deleteProperty(state.joined, id)
  state.deck = state.deck.flatMap((id) => (id === deadId ? heirs : id))
}

/** The sum behind a vigilance roll, which the desk also shows before it is made. */
export function explainVigilance(raid: Raid, activation: Activation): Message {
  return workingsOf(vigilanceOf(raid.state.watch), noiseOf(activation))
}

function workingsOf(vigilance: number, noise: Noise): Message {
  const { range, interference, difficulty } = difficultyOf(noise)
  const needs = needsFor(vigilance - difficulty)
  const verdict =
    typeof needs === 'string' ? say(`raid.needs.${needs}`) : say('raid.needs.die', { needs })
  const facts = { cm: noise.distanceCm, range, interference, difficulty, vigilance, verdict }
  return interference > 0 ? say('raid.workings.screened', facts) : say('raid.workings.open', facts)
}

function listen({ state, field }: Raid, noise: Noise, roll: Vigilance): Message[] {
  const before = state.watch
  const told = [workingsOf(vigilanceOf(before), noise)]
  state.watch = afterRoll(before, roll, state.options.raidImpossibleFails)
  if (noise.extraDie && typeof roll.needs === 'number') {
    state.extraDice += 1
    told.push(say('raid.account.extraDie'))
  }
  if (state.watch.successes === 2) state.alarmTurn = field.turn
  if (roll.success) {
    told.push(before.successes > 0 ? say('raid.account.alarm') : say('raid.account.stirs'))
  }
  if (state.watch.failed > before.failed) told.push(say('raid.account.unheard'))
  return told
}

function turnIfDeckIsOut(raid: Raid): Message[] {
  return raid.state.deck.length === 0 && !endingOf(raid) ? beginTurn(raid) : []
}

export const TURN_STEPS = { 'raid.activate': activate, 'raid.hit': hit, 'raid.endTurn': endTurn }
