import type { RuleSet } from '../step'
import { COVER_PROCEDURES } from './procedures'
import type { CoverTraits } from './traits'

/** Cover rolls nothing and remembers nothing: each question is settled on the battle's board. */
export const COVER = {
  start: () => ({}),
  steps: {},
  procedures: COVER_PROCEDURES,
  marksOn: () => [],
} satisfies RuleSet<object, CoverTraits, unknown>
