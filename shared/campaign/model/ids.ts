import { z } from 'zod'
import { LIMITS } from '../../core/limits'

export const idSchema = z.string().regex(/^[a-z]+-\d+$/)

/** The round after which a fact counts; 0 means before the first round. */
export const afterRound = z.int().min(0).max(LIMITS.rounds)

/** The number that an id ends in; 0 for one that is only a word. */
export function numberIn(id: string): number {
  return Number(id.slice(id.indexOf('-') + 1)) || 0
}
