import { z } from 'zod'
import { clamp } from '../../core/numbers'
import type { ListedUnit } from '../../rosters/roster'
import { describedAs } from '../../rosters/unit-kind'
import { fields, type Guesses, type ListContext, type ValuesOf } from '../definition'
import type { FieldUnit } from '../field'

export const HIGHEST_AUTHORITY = 20

export const RAID_TRAITS = fields(
  {
    rank: z.int().min(1).max(5),
    scout: z.boolean(),
    authority: z.int().min(0).max(HIGHEST_AUTHORITY),
  },
  { rank: 1, scout: false, authority: 4 },
)
export type RaidTraits = ValuesOf<typeof RAID_TRAITS>

/** A section's name is free text, and a plain object would have an answer for "constructor". */
const RANKS = new Map(Object.entries({ core: 1, special: 2, rare: 3 }))
const USUAL_LEADERSHIP = 8

export const RAID_GUESSES: Guesses<RaidTraits> = {
  rank: guessRank,
  scout: (unit) => /\b(scouts?|eclaireurs?|infiltrat\w+|rangers?)\b/.test(describedAs(unit)),
  authority: (unit) => clamp((unit.leadership ?? USUAL_LEADERSHIP) - 4, 0, HIGHEST_AUTHORITY),
}

/** By the list's section; failing that, the cheaper half of the army is its rank and file. */
function guessRank(unit: ListedUnit, { units: list }: ListContext): number {
  if (unit.character) return 3
  const perModel = ({ points, models }: ListedUnit): number => (points ?? 0) / models
  const cheaper = list.filter((other) => perModel(other) < perModel(unit)).length
  return RANKS.get(unit.category ?? '') ?? (cheaper * 2 < list.length ? 1 : 2)
}

export function canGuard({ traits }: Pick<FieldUnit<RaidTraits>, 'traits'>): boolean {
  return traits.kind === 'infantry' && traits.rank === 1
}
