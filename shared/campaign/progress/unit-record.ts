/** A unit's past, and the strength that it leaves. */
import { TRAIT_DEFAULTS, traitOf } from '../../battle/rule-sets'
import { clamp } from '../../core/numbers'
import type { Measure } from '../../rules/field'
import type { Adjustment, Fate, TableRoll } from '../model/aftermath-facts'
import type { ClubRule, Threshold } from '../model/club-rules'
import type { Mark } from '../model/dice-tables'
import type { Battle, Campaign, Roster, Unit } from '../model/schema'
import { settingsAt } from '../model/settings'
import { contextFor } from '../model/traits'
import type { Outcome } from '../results/verdict'
import type { TrackEntry } from './accounts'
import { markedTraits } from './marks'

export interface HeldMark extends Mark {
  /** It names what gave the mark, so that it stays the same from one fold to the next. */
  id: string
  table?: string
  counts?: Threshold
}

/** What a unit carries from game to game, beside its tracks. An army only has marks. */
export interface UnitState {
  /** Strength not yet made good, in the measure in which it was lost. A new list heals none. */
  missing: Record<Measure, number>
  marks: HeldMark[]
  /** How many battles it has yet to miss. */
  resting: number
}

export const UNHURT: UnitState = { missing: { models: 0, pf: 0 }, marks: [], resting: 0 }

export type Happening =
  | {
      kind: 'battle'
      battle: Battle
      outcome: Outcome
      fate: Fate
      regained: number
      diceOwed: number
    }
  | { kind: 'benched'; battle: Battle }
  | { kind: 'missed' }
  | { kind: 'roll'; roll: TableRoll; mark: Mark }
  | { kind: 'adjustment'; adjustment: Adjustment }
  | { kind: 'rule'; rule: ClubRule }

/** Something that happened to a unit or an army, with what it changed. */
export type UnitEvent = Happening & {
  round: number
  /** Its place among all the events of the campaign. */
  index: number
  entries: TrackEntry[]
  before: UnitState
  after: UnitState
}

export interface UnitRecord extends UnitState {
  /** The value of a track of the unit. */
  trackValue(trackId: string): number
  events: UnitEvent[]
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
  { missing, marks }: UnitState,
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
