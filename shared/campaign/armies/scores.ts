import { sum } from '../../core/lists'
import { bySide, opposite, type Pair } from '../../core/pair'
import type { Battle, Campaign } from '../model/schema'
import { veteransAt, type Veteran } from './veterans'

/** Each destroyed enemy unit scores its cost. A unit at 25 % or less scores half. */
export function scoresFromLosses(campaign: Campaign, battle: Battle, round: number): Pair<number> {
  const worth = ({ unit, strength, cost }: Veteran): number => {
    const lost = battle.fates?.[unit.id]?.lost ?? 0
    if (lost === 0 || 4 * (strength - lost) > strength) return 0
    return lost >= strength ? (cost ?? 0) : Math.floor((cost ?? 0) / 2)
  }
  return bySide((side) => {
    const { seats } = battle.sides[opposite(side)]
    return sum(seats.flatMap((seat) => veteransAt(campaign, battle, seat, round)).map(worth))
  })
}
