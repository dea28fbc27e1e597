import { z } from 'zod'
import { LIMITS } from '../../core/limits'
import { plainText } from '../../core/names'
import { clamp } from '../../core/numbers'
import type { ListedUnit } from '../../rosters/roster'
import { describedAs, guessKind } from '../../rosters/unit-kind'
import { fields, type Guesses, type ListContext, type ValuesOf } from '../definition'
import { qualityNamed, usualQualityIn } from './stated-qualities'
import { qualityOf, type MoraleTables } from './tables'

/** `mass` is the battalion mass, which stands against cavalry as a square does. */
export const FORMATIONS = ['line', 'column', 'open', 'square', 'mass'] as const
export type Formation = (typeof FORMATIONS)[number]

export const MORALE_TRAITS = fields(
  {
    /** The id of a line of the morale tables. */
    quality: z.string().min(1).max(40),
    /** PF: the boxes of its track. */
    strengthPoints: z.int().min(1).max(LIMITS.strengthPoints),
    /** The one in which it starts a battle. */
    formation: z.enum(FORMATIONS),
    light: z.boolean(),
    regular: z.boolean(),
    /** PA, for a general. */
    activationPoints: z.int().min(0).max(LIMITS.activationPoints),
  },
  {
    quality: 'line',
    strengthPoints: 8,
    formation: 'line',
    light: false,
    regular: true,
    activationPoints: 0,
  },
)
export type MoraleTraits = ValuesOf<typeof MORALE_TRAITS>

export interface MoraleContext extends ListContext {
  moraleTables: MoraleTables
}

const LIGHT =
  /\b(light|legere?s?|voltigeurs?|jagers?|chasseurs?|rifles?|skirmish\w*|tirailleurs?)\b/
const IRREGULAR = /\b(irregul\w+|cossacks?|cosaques?|guerr?illas?|partisans?|warband)\b/
const FORMATION_WORDS: Record<Formation, RegExp> = {
  line: /\b(line|ligne)\b/,
  column: /\b(column|colonne)\b/,
  open: /\b(open|disperse|skirmish\w*|tirailleurs?)\b/,
  square: /\b(square|carre)\b/,
  mass: /\bmasse?\b/,
}
const STRENGTH = { least: 4, typical: 8, most: 12 }

export const MORALE_GUESSES: Guesses<MoraleTraits, MoraleContext> = {
  quality: guessQuality,
  strengthPoints: (unit, context) => unit.strengthPoints ?? guessStrength(unit, context),
  formation({ formation = '' }) {
    const words = plainText(formation)
    return FORMATIONS.find((each) => FORMATION_WORDS[each].test(words)) ?? 'line'
  },
  light: (unit) => LIGHT.test(describedAs(unit)),
  regular: (unit) =>
    guessKind(unit) === 'infantry' && !unit.character && !IRREGULAR.test(describedAs(unit)),
  activationPoints: (unit) => unit.activationPoints ?? (unit.general ? 3 : unit.character ? 2 : 0),
}

/** By the list's own word for it if it has one, else by the unit's name. */
function guessQuality(unit: ListedUnit, { moraleTables }: MoraleContext): string {
  const id = unit.quality
    ? qualityNamed(unit.quality, moraleTables)
    : usualQualityIn(describedAs(unit))
  return qualityOf(moraleTables, id ?? 'line').id
}

/** In proportion to its cost, so that the list's median unit has 8. */
function guessStrength({ points }: ListedUnit, { units }: ListContext): number {
  const costs = units
    .flatMap((unit) => (unit.points && !unit.character ? [unit.points] : []))
    .sort((a, b) => a - b)
  const median = costs[costs.length >> 1]
  if (!points || !median) return STRENGTH.typical
  return clamp(Math.round((STRENGTH.typical * points) / median), STRENGTH.least, STRENGTH.most)
}
