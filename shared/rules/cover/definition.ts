import type { ConditionDefinition } from '../definition'
import type { RuleReference } from '../reference'
import { COVER_GUESSES, COVER_TRAITS, type CoverTraits } from './traits'

export const COVER_REFERENCE = {
  set: 'cover',
  rules: [
    { id: 'height', notes: { silhouette: 'secondHand' } },
    { id: 'sight', notes: { touching: 'reading' } },
    { id: 'attack' },
    { id: 'cover', notes: { heavy: 'reading' } },
  ],
} as const satisfies RuleReference

export const COVER_DEFINITION = {
  id: 'cover' as const,
  role: 'condition',
  reference: COVER_REFERENCE,
  traits: COVER_TRAITS,
  guesses: COVER_GUESSES,
  asks: { unit: ['wounds', 'baseMm'], leader: [] },
  usualIn: { game: 'legion', inEveryBattle: true },
} satisfies ConditionDefinition<CoverTraits, unknown>
