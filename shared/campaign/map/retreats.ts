/** Where forces fall back after a battle. It follows from the result, so a correction moves them too. */
import { leastBy } from '../../core/lists'
import { opposite, SIDES } from '../../core/pair'
import { sideIdIn, type Turn } from '../model/forces'
import type { Battle, Campaign } from '../model/schema'
import { isWin, judge } from '../results/verdict'
import { groundAfter, type Ground } from './ground'
import type { ForceState, MapState } from './map-history'

/** In a battle between forces the first side is the one that marched in, whatever roles the scenario gives. */
export const INVADER = 0

export interface Retreat {
  forceId: string
  /** The regions through which it falls back. With none, it is scattered and leaves the map. */
  path: string[]
}

/**
 * The loser falls back by the scale's row and, where nobody wins, the invader by one step. `marched`
 * is the map before any of the round's battles, so that the order of their results changes nothing.
 */
export function retreatsAfter(
  campaign: Campaign,
  battle: Battle,
  round: number,
  marched: MapState,
): Retreat[] {
  const judgement = judge(campaign, battle, round)
  const { territoryId: fieldId } = battle
  if (!judgement || !fieldId) return []
  const winner = SIDES.find((side) => isWin(judgement.outcomes[side]))
  const beaten = battle.sides[winner === undefined ? INVADER : opposite(winner)]
  const steps = winner === undefined ? 1 : (judgement.row?.fallBack ?? 1)
  const ground = groundAfter(campaign, round - 1)
  return (beaten.forces?.ids ?? []).flatMap((forceId) => {
    const force = marched.forces.get(forceId)
    if (!force) return []
    const rank = refugeRanker(campaign.rounds[round - 1]?.turn, marched, force)
    return { forceId, path: steps === 'scatter' ? [] : fallBack(ground, fieldId, steps, rank) }
  })
}

/** The lower a region's rank, the better a refuge it is. Undefined for one that is none. */
type Ranker = (regionId: string) => number | undefined

/** A force prefers its own side's land, and the way that it came. It enters no enemy's land but that way. */
function refugeRanker(
  turn: Turn | undefined,
  { owners, forces }: MapState,
  force: ForceState,
): Ranker {
  const isFriend = (playerId: string): boolean =>
    sideIdIn(turn, playerId) === sideIdIn(turn, force.ownerId)
  const barred = new Set(
    [...forces.values()].flatMap((it) => (isFriend(it.ownerId) ? [] : it.regionId)),
  )
  return (regionId) => {
    const [ownerId, isTheWayBack] = [owners.get(regionId), regionId === force.cameFromId]
    if (barred.has(regionId)) return undefined
    if (ownerId && isFriend(ownerId)) return isTheWayBack ? 0 : 1
    if (isTheWayBack) return 2
    return ownerId ? undefined : 3
  }
}

/** Each step leads further from the field, for as long as one can. */
function fallBack(ground: Ground, fieldId: string, steps: number, rank: Ranker): string[] {
  const away = ground.stepsFrom([fieldId], steps)
  const path: string[] = []
  while (path.length < steps) {
    const refuges = ground
      .waysOutOf(path.at(-1) ?? fieldId)
      .filter((id) => away.get(id) === path.length + 1 && rank(id) !== undefined)
    const refuge = leastBy(refuges, (id) => rank(id) ?? 0)
    if (!refuge) break
    path.push(refuge)
  }
  return path
}
