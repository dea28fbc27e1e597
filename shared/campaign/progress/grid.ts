/** A round's grid shows, for each holder and track, the sum of the entries that give no reason. */

import { withoutNoise } from '../../core/numbers'
import type { Campaign } from '../model/schema'

export interface GridCell {
  amount: number
  adjustmentIds: string[]
}

export function cellKey({ subjectId, trackId }: { subjectId: string; trackId: string }): string {
  return `${subjectId}/${trackId}`
}

export function gridOf({ adjustments }: Campaign, round: number): Map<string, GridCell> {
  const grid = new Map<string, GridCell>()
  for (const { id, change, reason, round: own } of adjustments) {
    if (own !== round || reason !== '' || change.kind !== 'track') continue
    const { amount = 0, adjustmentIds = [] } = grid.get(cellKey(change)) ?? {}
    grid.set(cellKey(change), {
      amount: withoutNoise(amount + change.amount),
      adjustmentIds: [...adjustmentIds, id],
    })
  }
  return grid
}
