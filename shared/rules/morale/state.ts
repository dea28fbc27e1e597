import { sum } from '../../core/lists'
import { say, type Message } from '../../core/message'
import { present } from '../../core/result'
import { leadersFor } from '../../rosters/order-of-battle'
import { everyUnit, forceWith, isInPlay, isPresent, strengthLeft } from '../field'
import type { Field, FieldUnit, Losses } from '../field'
import type { Situation } from '../step'
import type { MoraleOptions } from './options'
import type { Action } from './procedures'
import type { Formation, MoraleTraits } from './traits'

/** From the mildest to the worst. `lasting` is the disorder that a halted rout leaves. */
export const MARKERS = ['D1', 'D2', 'lasting', 'rout'] as const
export type Marker = (typeof MARKERS)[number]

/** How one unit stands. A general has one too, though only his losses and PA matter. */
export interface Bearing {
  formation: Formation
  marker?: Marker
  inMelee: boolean
  /** It has held after a loss in its melee, and so is disordered until that ends. */
  shaken?: boolean
  /** What it tried in this turn's defensive fire. */
  tried?: { action: Action; passed: boolean }
  /** The losses that have already called for their test. */
  lossesSeen: number
  pointsSpent: number
}

export interface MoraleState {
  options: MoraleOptions
  turn: number
  bearings: Record<string, Bearing>
  /** Units that have taken losses and have yet to test, the first hit first. */
  testsDue: string[]
}

export type Morale = Situation<MoraleState, MoraleTraits>
export type MoraleUnit = FieldUnit<MoraleTraits>

export function startMorale(field: Field<MoraleTraits>, options: MoraleOptions): MoraleState {
  const bearings = everyUnit(field).map(({ id, traits }): [string, Bearing] => [
    id,
    { formation: traits.formation, inMelee: false, lossesSeen: 0, pointsSpent: 0 },
  ])
  return { options, turn: field.turn, bearings: Object.fromEntries(bearings), testsDue: [] }
}

export function bearingOf({ state }: Morale, { id }: MoraleUnit): Bearing {
  return present(state.bearings[id])
}

/** Whether it was disordered before any loss for which it has yet to test. */
export function wasDisordered(morale: Morale, unit: MoraleUnit): boolean {
  const { marker, shaken = false } = bearingOf(morale, unit)
  return marker !== undefined || shaken
}

/** Any loss disorders a unit, at least until it has tested. */
export function isDisordered(morale: Morale, unit: MoraleUnit): boolean {
  return wasDisordered(morale, unit) || morale.state.testsDue.includes(unit.id)
}

export function setMelee(morale: Morale, unit: MoraleUnit, inMelee: boolean): void {
  const bearing = bearingOf(morale, unit)
  bearing.inMelee = inMelee
  bearing.shaken &&= inMelee
}

/** Markers do not add up: the worse is kept. */
export function worseMarker(held: Marker | undefined, earned: Marker): Marker {
  return held && MARKERS.indexOf(held) > MARKERS.indexOf(earned) ? held : earned
}

/** One step nearer to good order, by a turn's passing or a general's PA. */
export function eased(marker: Marker): Marker | undefined {
  const next = { D1: undefined, D2: 'D1', lasting: 'lasting', rout: 'lasting' } as const
  return next[marker]
}

export function pointsLeft(morale: Morale, general: MoraleUnit): number {
  return general.traits.activationPoints - bearingOf(morale, general).pointsSpent
}

/** The generals who can reach a unit, its own chain of command first. */
export function generalsFor({ field }: Morale, unit: MoraleUnit): MoraleUnit[] {
  return leadersFor(forceWith(field, unit.id), unit).filter((each) => isPresent(field, each))
}

/** The boxes crossed off, among all those of these units. */
export function boxesLost(field: Losses, troops: FieldUnit[]): { lost: number; boxes: number } {
  const boxes = sum(troops.map((unit) => unit.fullStrength))
  return { lost: boxes - sum(troops.map((unit) => strengthLeft(field, unit))), boxes }
}

/** What a passed action forbids for the rest of the turn. */
export function banOn({ tried }: Bearing): 'noFire' | 'noMove' | undefined {
  if (!tried?.passed) return undefined
  return tried.action === 'square' ? 'noFire' : 'noMove'
}

export function marksOn(morale: Morale, unit: MoraleUnit): Message[] {
  if (!isInPlay(morale.field, unit)) return []
  const bearing = bearingOf(morale, unit)
  const marks = [
    bearing.marker ?? (bearing.shaken ? 'shaken' : undefined),
    bearing.inMelee ? 'melee' : undefined,
    banOn(bearing),
  ]
  return marks.flatMap((mark) => (mark ? [say(`morale.mark.${mark}`)] : []))
}
