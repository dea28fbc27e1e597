/** A unit's past, and the strength that it leaves. */
import { TRAIT_DEFAULTS, traitOf } from '../../battle/rule-sets'
import { clamp } from '../../core/numbers'
import type { Measure } from '../../rules/field'
import type { Adjustment, Fate, TableRoll } from '../model/aftermath-facts'
import type { Mark } from '../model/dice-tables'
import type { Battle, Campaign, Roster, Unit } from '../model/schema'
import { settingsAt } from '../model/settings'
import { contextFor } from '../model/traits'
import type { Outcome } from '../results/verdict'
import { markedTraits } from './effects'
import type { Reckoning } from './reckoning'

export type UnitEvent = { round: number } & (
  | ({ kind: 'battle'; battle: Battle; outcome: Outcome; fate: Fate } & Reckoning)
  | { kind: 'missed' }
  | { kind: 'roll'; roll: TableRoll }
  | { kind: 'adjustment'; adjustment: Adjustment }
)

export interface UnitRecord {
  /** Strength not yet made good, in the measure in which it was lost. A new list heals none. */
  missing: Record<Measure, number>
  experience: number
  /** The honours, scars and injuries that still apply. */
  marks: Mark[]
  /** How many battles it has yet to miss. */
  resting: number
  events: UnitEvent[]
}

export function blankRecord(): UnitRecord {
  return { missing: { models: 0, pf: 0 }, experience: 0, marks: [], resting: 0, events: [] }
}

export interface Listed {
  unit: Unit
  roster: Pick<Roster, 'units' | 'faction'>
}

export interface Terms {
  /** The round whose settings apply. */
  round: number
  measure: Measure
}

/** A character is counted in models, even where troops have morale tracks. */
export function measureFor(unit: Unit, measure: Measure): Measure {
  return unit.character ? 'models' : measure
}

/** A unit's full and current strength. Losses in the other measure convert in proportion. */
export function strengthOf(
  campaign: Campaign,
  { unit, roster }: Listed,
  { missing, marks }: UnitRecord,
  terms: Terms,
): { full: number; strength: number } {
  const fullIn = (measure: Measure): number => {
    if (measure === 'models') return unit.models
    const listed = traitOf(unit, 'strengthPoints', contextFor(campaign, roster, terms.round))
    const traits = { ...TRAIT_DEFAULTS, strengthPoints: listed }
    return markedTraits(traits, marks, settingsAt(campaign, terms.round)).strengthPoints
  }
  const own = measureFor(unit, terms.measure)
  const other = own === 'models' ? 'pf' : 'models'
  const full = fullIn(own)
  const converted = missing[other] && Math.trunc((missing[other] * full) / fullIn(other))
  return { full, strength: clamp(full - missing[own] - converted, 0, full) }
}
