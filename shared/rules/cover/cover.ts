import type { RuleReference } from '../reference'
import type { RuleSet } from '../step'
import type { CoverTraits } from './traits'

/** It rolls nothing and remembers nothing: each question is settled on the battle's board. */
export const COVER = {
  start: () => ({}),
  steps: {},
  marksOn: () => [],
} satisfies RuleSet<object, CoverTraits, unknown>

export const COVER_REFERENCE = {
  set: 'cover',
  rules: [
    { id: 'height', notes: { silhouette: 'secondHand' } },
    { id: 'sight', notes: { touching: 'reading' } },
    { id: 'attack' },
    { id: 'cover', notes: { heavy: 'reading' } },
  ],
} as const satisfies RuleReference
