/** Where territories stand on a map, as shares of its width and height. */
import { leastBy, mean, range } from '../../core/lists'
import { present } from '../../core/result'
import type { Point } from '../../table/geometry'
import type { MapPlan } from '../model/territory'
import { landOf, MAP_SIZE } from './land'

const SETTLING_PASSES = 8

function gapSquared([x, y]: Point, [otherX, otherY]: Point): number {
  return (x - otherX) ** 2 + (y - otherY) ** 2
}

export function nearest(point: Point, among: Point[]): number {
  let best = 0
  for (let at = 1; at < among.length; at++) {
    if (gapSquared(point, among[at] as Point) < gapSquared(point, among[best] as Point)) best = at
  }
  return best
}

/** The one of some points that is nearest to their middle. */
export function heartOf(points: Point[]): Point | undefined {
  const middle: Point = [mean(points.map(([x]) => x)), mean(points.map(([, y]) => y))]
  return leastBy(points, (point) => gapSquared(point, middle))
}

export function toMap([x, y]: Point): Point {
  return [x * MAP_SIZE.width, y * MAP_SIZE.height]
}

function toShares([x, y]: Point): Point {
  return [
    Math.round((x / MAP_SIZE.width) * 1e4) / 1e4,
    Math.round((y / MAP_SIZE.height) * 1e4) / 1e4,
  ]
}

/** The places that a site may take: well inland, or on a picture a grid clear of its edges. */
function groundOf(plan: MapPlan): Point[] {
  if (plan.kind === 'generated') {
    return landOf(plan.seed).cells.flatMap(({ at, inland }) => (inland > 1 ? [at] : []))
  }
  return range(17 * 17).map((at) => toMap([0.1 + (at % 17) / 20, 0.1 + Math.floor(at / 17) / 20]))
}

/** Each new site is as far as it can be from all the others. */
export function moreSites(plan: MapPlan, taken: Point[], count: number): Point[] {
  const ground = groundOf(plan)
  const room = ground.map((point) =>
    Math.min(...taken.map((site) => gapSquared(point, toMap(site)))),
  )
  return range(count).map(() => {
    const site = present(ground[room.indexOf(Math.max(...room))])
    for (const [at, point] of ground.entries()) {
      room[at] = Math.min(present(room[at]), gapSquared(point, site))
    }
    return toShares(site)
  })
}

/** Spreads sites out, then moves each to the heart of its ground to even out the regions. */
export function evenSites(plan: MapPlan, count: number): Point[] {
  const ground = groundOf(plan)
  let sites = moreSites(plan, [], count).map(toMap)
  for (let pass = 0; pass < SETTLING_PASSES; pass++) {
    const grounds = sites.map((): Point[] => [])
    for (const point of ground) grounds[nearest(point, sites)]?.push(point)
    sites = sites.map((site, at) => heartOf(grounds[at] ?? []) ?? site)
  }
  return sites.map(toShares)
}
