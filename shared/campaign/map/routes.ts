/** The cheapest ways across the map. */
import { leastBy } from '../../core/lists'
import { present } from '../../core/result'
import type { Crossing } from '../model/ground'
import type { MapOptions } from '../model/map-options'
import type { Ground } from './ground'

/** Between ways of one cost, the one with fewer rolls is taken, and then the one with fewer steps. */
function effortOf({ cost, needs }: Crossing): number {
  return 8 * cost + (needs ? 3 : 1)
}

/** Gives the function that finds the path to any region, without its start; undefined if none leads there. */
export function routesFrom(
  ground: Ground,
  options: MapOptions,
  startId: string,
): (endId: string) => string[] | undefined {
  const reached = new Map<string, { effort: number; fromId?: string }>([[startId, { effort: 0 }]])
  const waiting = new Map([[0, [startId]]])

  /** The search goes only as far as it must, so that a short drag on a large map costs little. */
  function searchUntil(endId: string): void {
    while (waiting.size > 0) {
      const effort = Math.min(...waiting.keys())
      if (effort >= (reached.get(endId)?.effort ?? Infinity)) return
      const ids = present(waiting.get(effort)).filter((id) => reached.get(id)?.effort === effort)
      waiting.delete(effort)
      for (const id of ids) goOnFrom(id, effort)
    }
  }

  function goOnFrom(fromId: string, soFar: number): void {
    for (const id of ground.neighboursOf(fromId)) {
      const crossing = ground.crossing(fromId, id, options)
      const effort = crossing ? soFar + effortOf(crossing) : Infinity
      if (effort >= (reached.get(id)?.effort ?? Infinity)) continue
      reached.set(id, { effort, fromId })
      waiting.set(effort, [...(waiting.get(effort) ?? []), id])
    }
  }

  return (endId) => {
    searchUntil(endId)
    if (!reached.has(endId)) return undefined
    const path: string[] = []
    for (let id = endId; id !== startId; id = present(reached.get(id)?.fromId)) path.unshift(id)
    return path
  }
}

/** Picks `count` of some regions, each as many steps as it can be from the others and from those taken. */
export function farApart(
  ground: Ground,
  freeIds: string[],
  takenIds: string[],
  count: number,
): string[] {
  const picked: string[] = []
  const farthestFrom = (ids: string[]): string | undefined => {
    const steps = ground.stepsFrom(ids, Infinity, (id) => ground.waysOutOf(id))
    const left = freeIds.filter((id) => !picked.includes(id))
    // A region that cannot be reached is the last resort.
    return leastBy(left, (id) => -(steps.get(id) ?? -1))
  }
  while (picked.length < Math.min(count, freeIds.length)) {
    const others = [...takenIds, ...picked]
    picked.push(present(farthestFrom(others.length > 0 ? others : freeIds.slice(0, 1))))
  }
  return picked
}
