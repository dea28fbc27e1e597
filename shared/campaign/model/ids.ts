import { z } from 'zod'
import { LIMITS } from '../../core/limits'

export const idSchema = z.string().regex(/^[a-z]+-\d+$/)

/** The round after which a fact counts; 0 means before the first round. */
export const afterRound = z.int().min(0).max(LIMITS.rounds)

/** The number that an id ends in; 0 for one that is only a word. */
export function numberIn(id: string): number {
  return Number(id.slice(id.indexOf('-') + 1)) || 0
}

/** The kinds of thing whose ids come from the campaign's one counter. */
const ID_KINDS = [
  'player',
  'team',
  'army',
  'roster',
  'unit',
  'command',
  'round',
  'battle',
  'layout',
  'roll',
  'adjustment',
  'territory',
  'scenario',
  'map',
  'force',
] as const
export type IdKind = (typeof ID_KINDS)[number]

const ID_IN_SEQUENCE = new RegExp(`^(${ID_KINDS.join('|')})-\\d+$`)

export function isNumberedInSequence(id: string): boolean {
  return ID_IN_SEQUENCE.test(id)
}
