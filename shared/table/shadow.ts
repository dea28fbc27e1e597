/** Shadows are only drawn: verdicts come from `sight.ts`. */
import { leastBy, range } from '../core/lists'
import { present } from '../core/result'
import { bearing, cross, distance, minus, signedArea, toward } from './geometry'
import type { Disc, Point } from './geometry'

const FAR_CORNERS = 8

/** The ground, out to `reach`, that an outline hides from the whole of a base. */
export function shadowOf({ centre, radius }: Disc, outline: Point[], reach: number): Point[] {
  // In this order, the side that faces the base runs the way that angles grow.
  const corners = signedArea(outline) > 0 ? outline.toReversed() : outline
  let angle = bearing(centre, present(corners[0]))
  const rays = corners.map((corner, at) => {
    angle += shortestTurn(bearing(centre, corner) - angle)
    const lean = Math.asin(Math.min(radius / distance(centre, corner), 1))
    return { at, corner, opens: angle + lean, closes: angle - lean }
  })
  const first = present(leastBy(rays, ({ opens }) => opens))
  const last = present(leastBy(rays, ({ closes }) => -closes))
  const count = ((last.at - first.at + corners.length) % corners.length) + 1
  const face = [...corners, ...corners].slice(first.at, first.at + count)
  const spread = last.closes - first.opens

  if (spread < 0) {
    // A piece narrower than the base casts a shadow that ends in a point.
    const way = toward([0, 0], last.closes, 1)
    const tip = cross(minus(last.corner, first.corner), way) / Math.sin(spread)
    if (tip < reach) return [...face, toward(first.corner, first.opens, Math.max(tip, 0))]
  }
  const rim = range(spread > 1 ? FAR_CORNERS : 0).map((step) =>
    toward(centre, last.closes - (spread * (step + 1)) / (FAR_CORNERS + 1), reach),
  )
  return [
    ...face,
    toward(last.corner, last.closes, reach),
    ...rim,
    toward(first.corner, first.opens, reach),
  ]
}

function shortestTurn(angle: number): number {
  return Math.atan2(Math.sin(angle), Math.cos(angle))
}
