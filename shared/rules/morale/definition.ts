import { LIMITS } from '../../core/limits'
import { clamp } from '../../core/numbers'
import { present } from '../../core/result'
import type { ConditionDefinition } from '../definition'
import type { RuleReference } from '../reference'
import { MORALE_OPTIONS, type MoraleOptions } from './options'
import { qualityOf, type MoraleTables } from './tables'
import { MORALE_GUESSES, MORALE_TRAITS, type MoraleTraits } from './traits'

export const MORALE_REFERENCE = {
  set: 'morale',
  rules: [
    { id: 'track', notes: { generals: 'reading' } },
    { id: 'test', notes: { tables: 'ours' }, options: ['moralePointsPerTest'] },
    { id: 'actions', notes: { front: 'reading', once: 'reading' } },
    {
      id: 'disorder',
      notes: { holds: 'reading', malus: 'reading', turn: 'reading' },
      options: ['moraleDisorderLasts'],
    },
    { id: 'retreat', notes: { routers: 'reading' } },
    { id: 'rally', notes: { halt: 'reading' }, options: ['moraleRoutIsFinal'] },
  ],
} as const satisfies RuleReference

export const MORALE_DEFINITION = {
  id: 'morale' as const,
  role: 'condition',
  reference: MORALE_REFERENCE,
  options: MORALE_OPTIONS,
  traits: MORALE_TRAITS,
  guesses: MORALE_GUESSES,
  guessContext: ({ moraleTables }) => ({ moraleTables }),
  asks: {
    unit: ['kind', 'quality', 'formation', 'strengthPoints', 'light', 'regular'],
    leader: ['activationPoints'],
  },
  musters: ['quality', 'strengthPoints'],
  usualIn: { game: 'napoleonic', inEveryBattle: true },
  measure: 'pf',
  readsSteps: ['quality', 'strengthPoints'],
  markedTraits: ({ quality, strengthPoints }, steps, { moraleTables }) => ({
    quality: steppedQuality(quality, steps.quality, moraleTables),
    strengthPoints: clamp(strengthPoints + steps.strengthPoints, 1, LIMITS.strengthPoints),
  }),
} satisfies ConditionDefinition<MoraleTraits, MoraleOptions>

/** A quality is the better for reaching the green zone with fewer boxes. */
function steppedQuality(id: string, steps: number, tables: MoraleTables): string {
  if (steps === 0) return id
  const worstFirst = tables.qualities.toSorted((a, b) => b.from.green - a.from.green)
  const place = worstFirst.indexOf(qualityOf(tables, id))
  return present(worstFirst[clamp(place + steps, 0, worstFirst.length - 1)]).id
}
