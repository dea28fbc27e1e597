import { z } from 'zod'

export const idSchema = z.string().regex(/^[a-z]+-\d+$/)

/** The number that an id ends in; 0 for one that is only a word. */
export function numberIn(id: string): number {
  return Number(id.slice(id.indexOf('-') + 1)) || 0
}
