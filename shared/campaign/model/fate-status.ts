/** How a unit can come out of a battle. This file imports no schema, so that a phone's first page stays small. */
import type { Fate } from './aftermath-facts'

export const STATUSES = ['fought', 'fled', 'benched'] as const
export type Status = (typeof STATUSES)[number]

export function isDestroyed({ started, lost }: Fate): boolean {
  return lost > 0 && lost >= started
}
