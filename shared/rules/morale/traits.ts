import { z } from 'zod'
import type { ListedUnit } from '../../rosters/roster'
import { describedAs, guessKind } from '../../rosters/unit-kind'
import type { Guesses, ListContext } from '../trait'

export const moraleTraitsSchema = z.object({
  quality: z.enum(['elite', 'line', 'militia']),
  /** PF: the boxes of its track. */
  strengthPoints: z.int().min(1).max(40),
  light: z.boolean(),
  regular: z.boolean(),
  /** PA, for a general. */
  activationPoints: z.int().min(0).max(20),
})
export type MoraleTraits = z.infer<typeof moraleTraitsSchema>

const ELITE = /\b(guards?|gardes?|grenadiers?|elites?|veterans?|cuirassiers?)\b/
const MILITIA =
  /\b(militia|milices?|levy|levee|landwehr|conscri(p)?ts?|peasants?|paysans?|nationale?)\b/
const LIGHT =
  /\b(light|legere?s?|voltigeurs?|jagers?|chasseurs?|rifles?|skirmish\w*|tirailleurs?)\b/
const IRREGULAR = /\b(irregul\w+|cossacks?|cosaques?|guerr?illas?|partisans?|warband)\b/
const STRENGTH = { least: 4, typical: 8, most: 12 }

export const MORALE_GUESSES: Guesses<MoraleTraits> = {
  quality(unit) {
    if (MILITIA.test(describedAs(unit))) return 'militia'
    return ELITE.test(describedAs(unit)) ? 'elite' : 'line'
  },
  strengthPoints: guessStrength,
  light: (unit) => LIGHT.test(describedAs(unit)),
  regular: (unit) =>
    guessKind(unit) === 'infantry' && !unit.character && !IRREGULAR.test(describedAs(unit)),
  activationPoints: (unit) => (unit.general ? 3 : unit.character ? 2 : 0),
}

/** In proportion to its cost, so that the list's median unit has 8. */
function guessStrength({ points }: ListedUnit, { units }: ListContext): number {
  const costs = units
    .flatMap((unit) => (unit.points && !unit.character ? [unit.points] : []))
    .sort((a, b) => a - b)
  const median = costs[costs.length >> 1]
  if (!points || !median) return STRENGTH.typical
  return Math.min(
    Math.max(Math.round((STRENGTH.typical * points) / median), STRENGTH.least),
    STRENGTH.most,
  )
}
