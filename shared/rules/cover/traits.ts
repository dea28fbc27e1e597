import { z } from 'zod'
import { guessKind, type UnitKind } from '../../rosters/unit-kind'
import { fields, type Guesses, type ValuesOf } from '../definition'

export const COVER_TRAITS = fields(
  {
    /** Of each model. */
    wounds: z.int().min(1).max(100),
    baseMm: z.int().min(10).max(300),
  },
  { wounds: 1, baseMm: 27 },
)
export type CoverTraits = ValuesOf<typeof COVER_TRAITS>

const BASES_MM: Record<UnitKind, number> = { infantry: 27, cavalry: 50, artillery: 70, other: 70 }
const HERO_WOUNDS = 5

export const COVER_GUESSES: Guesses<CoverTraits> = {
  wounds: (unit) => (unit.character || guessKind(unit) === 'other' ? HERO_WOUNDS : 1),
  baseMm: (unit) => BASES_MM[guessKind(unit)],
}
