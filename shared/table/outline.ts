import { z } from 'zod'
import { LIMITS } from '../core/limits'
import { say, type Message } from '../core/message'
import { faultless } from '../core/validate'
import { distance, edgesOf, gapBetweenSegments, plainlyApart, signedArea } from './geometry'
import type { Point } from './geometry'

/** Less than this, in millimetres, is the noise of arithmetic. */
const NOTHING = 1e-6

export const coordinate = z.number().min(-LIMITS.coordinateMm).max(LIMITS.coordinateMm)
export const pointSchema = z.tuple([coordinate, coordinate])

export const outlineSchema = faultless(z.array(pointSchema).max(LIMITS.corners), outlineFault)

/** A point given twice running, or the first again to close the ring, counts once. */
function outlineFault(outline: Point[]): Message | undefined {
  const edges = edgesOf(outline)
    .map((edge, at) => ({ edge, corner: at + 1 }))
    .filter(({ edge }) => distance(...edge) > NOTHING)
  if (edges.length < 3) return say('board.fault.tooFewCorners')
  for (const [at, { edge, corner }] of edges.entries()) {
    const crossed = edges
      .slice(at + 2, at === 0 ? -1 : undefined)
      .find(
        (other) =>
          !plainlyApart(edge, other.edge, NOTHING) &&
          gapBetweenSegments(edge, other.edge) < NOTHING,
      )
    if (crossed) return say('board.fault.crossesItself', { first: corner, second: crossed.corner })
  }
  return Math.abs(signedArea(outline)) < NOTHING ? say('board.fault.flat') : undefined
}

/** To a tenth of a millimetre, which keeps a saved layout readable. */
export function rounded([x, y]: Point): Point {
  return [Math.round(x * 10) / 10 + 0, Math.round(y * 10) / 10 + 0]
}
