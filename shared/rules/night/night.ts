import { z } from 'zod'
import { say, type Message } from '../../core/message'
import { present } from '../../core/result'
import { certain, each, total, type Roll } from '../../dice/roll'
import { findUnit, membersOf, otherRole, unitOf } from '../field'
import { NO_INPUT, playHasBegun, stepsFor, type RuleSet } from '../step'
import { OMEN_ROLLS, type NightOptions } from './options'
import { mannslieb, NIGHT_PROCEDURES, sightDice, sightRoll } from './procedures'
import {
  formations,
  glows,
  marksOn,
  rollDue,
  skyOf,
  startNight,
  yetToRoll,
  type NightUnit,
} from './state'
import type { Night, NightState } from './state'
import type { NightTraits } from './traits'

const step = stepsFor<Night>()
const inPlay = (night: Night): boolean => playHasBegun(night) && !rollDue(night)

const moon = step({
  input: NO_INPUT,
  due: (night) => rollDue(night) === 'moon',
  roll: ({ field }) => mannslieb(field.firstPlayer),
  headline: (_, outcome) => say(`night.moon.${outcome.moon}`),
  apply({ state }, { outcome }) {
    state.moon = outcome.moon
    return [say('night.account.moon', { moon: say(`night.moon.${outcome.moon}`) })]
  },
})

const morrslieb = step({
  input: NO_INPUT,
  due: (night) => rollDue(night) === 'morrslieb',
  roll: ({ field }) => total(2, otherRole(field.firstPlayer)).map((sum) => ({ sum })),
  headline: ({ state }, { sum }) => omenFor(state, sum),
  apply({ state }, { outcome: { sum } }) {
    state.omen = sum
    return [say('night.account.morrslieb', { sum, omen: omenFor(state, sum) })]
  },
})

export function omenFor({ options }: NightState, sum: number): Message {
  const text = options.nightOmens[OMEN_ROLLS.indexOf(sum)]
  return text ? say('night.omen', { text }) : say('night.noOmen')
}

const diceFor = ({ state }: Night, { traits }: NightUnit): { dice: number; times: number } =>
  sightDice(traits.vision, skyOf(state))

const sightRollOf = ({ state }: Night, { id, traits }: NightUnit): Roll<{ inches: number }> =>
  sightRoll({ ...traits, torches: false }, skyOf(state), id)

function noteSight(night: Night, unit: NightUnit, inches: number): Message {
  const { times } = diceFor(night, unit)
  night.state.sight[unit.id] = { turn: night.field.turn, inches }
  if (times === 1) return say('night.account.sees', { unit: unit.name, inches })
  return say('night.account.seesTimes', { unit: unit.name, sum: inches / times, times, inches })
}

/** Every unit that still needs a sight for this turn, in the order of the rosters. */
const sight = step({
  input: NO_INPUT,
  due: (night) => rollDue(night) === 'sight',
  roll: (night) => each(yetToRoll(night).map((unit) => sightRollOf(night, unit))),
  apply: (night, { outcome }) => [
    say('night.account.sight', { turn: night.field.turn }),
    ...yetToRoll(night).map((unit, at) => noteSight(night, unit, present(outcome[at]).inches)),
  ],
})

const unitSight = step({
  input: z.object({
    unitId: z.string(),
    /** The total of its dice, where the dice themselves were not read out. */
    sum: z.int().optional(),
  }),
  due: (night) => rollDue(night) === 'sight',
  fault(night, { unitId, sum }) {
    const unit = yetToRoll(night).find(({ id }) => id === unitId)
    if (!unit) return unitFault(night, unitId) ?? say('step.outOfTurn')
    const { dice } = diceFor(night, unit)
    const isPossible = sum === undefined || (sum >= dice && sum <= 6 * dice)
    return isPossible
      ? undefined
      : say('night.fault.total', { total: sum, least: dice, most: 6 * dice })
  },
  roll(night, { unitId, sum }) {
    const unit = unitOf(night.field, unitId)
    return sum === undefined
      ? sightRollOf(night, unit)
      : certain({ inches: sum * diceFor(night, unit).times })
  },
  apply(night, { input: { unitId }, outcome: { inches } }) {
    night.state.lastToRoll = unitId
    return [noteSight(night, unitOf(night.field, unitId), inches)]
  },
})

/** A character shares the light and the dark of its unit, and is left so if that unit dies. */
function toggledWithItsCharacters({ field }: Night, ids: string[], unitId: string): string[] {
  const members = field.edition > 1 ? membersOf(field, unitId).map(({ id }) => id) : [unitId]
  const others = ids.filter((id) => !members.includes(id))
  return ids.includes(unitId) ? others : [...others, ...members]
}

function unitFault(night: Night, unitId: string): Message | undefined {
  const unit = findUnit(night.field, unitId)
  if (!unit) return say('step.unknownUnit')
  return formations(night).includes(unit) ? undefined : say('step.offTable', { unit: unit.name })
}

/** Lights doused torches, or douses lit ones, at the cost of the unit's move. */
const torches = step({
  input: z.object({ unitId: z.string() }),
  due: inPlay,
  fault(night, { unitId }) {
    const fault = unitFault(night, unitId)
    if (fault) return fault
    const unit = unitOf(night.field, unitId)
    const facts = { unit: unit.name }
    if (glows(night, unit)) return say('night.fault.glows', facts)
    if (!unit.traits.torches) return say('night.fault.noTorches', facts)
    return night.state.tended[unitId] === night.field.turn
      ? say('night.fault.moveSpent', facts)
      : undefined
  },
  apply(night, { input: { unitId } }) {
    const { state, field } = night
    const facts = { unit: unitOf(field, unitId).name }
    state.tended[unitId] = field.turn
    state.doused = toggledWithItsCharacters(night, state.doused, unitId)
    return [
      state.doused.includes(unitId)
        ? say('night.account.douses', facts)
        : say('night.account.lights', facts),
    ]
  },
})

/** A unit comes within 12″ of a light, or leaves it. */
const light = step({
  input: z.object({ unitId: z.string() }),
  due: inPlay,
  fault: (night, { unitId }) =>
    night.field.forces.some(({ lights }) => lights)
      ? unitFault(night, unitId)
      : say('night.fault.noLights'),
  apply(night, { input: { unitId } }) {
    const { state, field } = night
    const facts = { unit: unitOf(field, unitId).name }
    state.nearLight = toggledWithItsCharacters(night, state.nearLight, unitId)
    return [
      state.nearLight.includes(unitId)
        ? say('night.account.nears', facts)
        : say('night.account.leaves', facts),
    ]
  },
})

export const NIGHT = {
  start: startNight,
  steps: {
    'night.moon': moon,
    'night.morrslieb': morrslieb,
    'night.sight': sight,
    'night.unitSight': unitSight,
    'night.torches': torches,
    'night.light': light,
  },
  procedures: NIGHT_PROCEDURES,
  marksOn,
  holdsUp: (night) => rollDue(night) !== undefined,
} satisfies RuleSet<NightState, NightTraits, NightOptions>
