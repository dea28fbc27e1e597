/**
 * Whether a straight line joins two bases between obstacles, solved exactly.
 *
 * Take all the lines of one direction. Seen end on, each stretch of outline between the bases
 * shades a range of them, from one corner to another; so does all that misses a base, from its
 * tangent outward. A gap between the shades is a line of sight. If they overlap all the way, they
 * go on doing so until two of those corners and tangents line up: turn to there, and look again.
 */
import { leastBy } from '../core/lists'
import { present } from '../core/result'
import { HAIR } from './corridor'
import { along, bearing, distance, dot, gapBetweenDiscs, minus, shapeOf, toward } from './geometry'
import type { Disc, Point, Segment, Shape } from './geometry'

/** Just past an alignment, in radians. */
const NUDGE = 1e-9

/** What bounds a shade: a corner, or a base's tangent, which is `reach` to one side of its centre. */
interface Limit {
  point: Point
  reach: number
  /** Its place across the lines. */
  offset: number
}

interface Shade {
  low: Limit
  high: Limit
}

/** The lines of one direction. */
interface View {
  angle: number
  ahead: Point
  across: Point
  bases: [Disc, Disc]
}

/** A line from rim to rim that crosses none of the outlines, as near head-on as there is one. */
export function clearLine(from: Disc, to: Disc, shapes: Shape[]): Segment | undefined {
  const length = distance(from.centre, to.centre)
  if (length <= from.radius + to.radius) return [from.centre, to.centre]
  const heading = bearing(from.centre, to.centre)
  const widest = Math.asin((from.radius + to.radius) / length)
  const obstacles = shapes.map((shape) => bentAround(to, bentAround(from, shape)))
  for (const way of [1, -1]) {
    for (let turn = 0; turn < widest;) {
      const view = viewAt(heading + way * turn, [from, to])
      const { gaps, overlaps } = survey(view, obstacles)
      const gap = leastBy(gaps, ({ low, high }) => low.offset - high.offset)
      if (gap) return lineThrough(view, gap)
      turn += turnToNextAlignment(view, overlaps, way) + NUDGE
    }
  }
  return undefined
}

function viewAt(angle: number, bases: [Disc, Disc]): View {
  const ahead = toward([0, 0], angle, 1)
  return { angle, ahead, across: [-ahead[1], ahead[0]], bases }
}

function limitAt({ across }: View, point: Point, reach = 0): Limit {
  return { point, reach, offset: dot(across, point) + reach }
}

/** Reads the shades from one side to the other: the gaps, and each overlap that closes one. */
function survey(view: View, obstacles: Shape[]): { gaps: Shade[]; overlaps: Shade[] } {
  const shades = [
    ...view.bases.flatMap(({ centre, radius }) => [
      { low: limitAt(view, centre, -Infinity), high: limitAt(view, centre, -radius) },
      { low: limitAt(view, centre, radius), high: limitAt(view, centre, Infinity) },
    ]),
    ...obstacles.flatMap((shape) => shadesOf(view, shape)),
  ]
  const [gaps, overlaps]: [Shade[], Shade[]] = [[], []]
  let reached = limitAt(view, [0, 0], -Infinity)
  while (reached.offset < Infinity) {
    const edge = reached.offset
    const onward = shades.filter(({ high }) => high.offset > edge)
    const joined = onward.filter(({ low }) => low.offset <= edge + HAIR)
    const furthest = leastBy(joined, ({ high }) => -high.offset)
    const next = furthest ?? leastBy(onward, ({ low }) => low.offset)
    if (!next) break
    if (!furthest) gaps.push({ low: reached, high: next.low })
    else if (edge > -Infinity) overlaps.push({ low: next.low, high: reached })
    reached = next.high
  }
  return { gaps, overlaps }
}

/** One shade for each stretch of the outline that lies ahead of one base and short of the other. */
function shadesOf(view: View, { edges, outline, around }: Shape): Shade[] {
  const [near, far] = view.bases
  const [start, end] = [dot(view.ahead, near.centre), dot(view.ahead, far.centre)]
  const middle = dot(view.ahead, around.centre)
  if (middle - around.radius > start && middle + around.radius < end) {
    return [shadeOf(view, outline)]
  }

  const held = (edge: Segment, point: Point): Point => {
    const place = dot(view.ahead, point)
    if (place >= start && place <= end) return point
    const [base, stop] = place < start ? [near, start] : [far, end]
    const from = dot(view.ahead, edge[0])
    return pushedOff(base, along(edge, (stop - from) / (dot(view.ahead, edge[1]) - from)))
  }
  const stretches: Point[][] = [[]]
  for (const edge of edges) {
    const from = dot(view.ahead, edge[0])
    const to = dot(view.ahead, edge[1])
    if (Math.max(from, to) < start || Math.min(from, to) > end) continue
    stretches.at(-1)?.push(held(edge, edge[0]), held(edge, edge[1]))
    if (to < start || to > end) stretches.push([])
  }
  return stretches.filter(({ length }) => length > 0).map((stretch) => shadeOf(view, stretch))
}

function shadeOf(view: View, stretch: Point[]): Shade {
  const first = limitAt(view, present(stretch[0]))
  const shade = { low: first, high: first }
  for (const point of stretch) {
    const offset = dot(view.across, point)
    if (offset < shade.low.offset) shade.low = limitAt(view, point)
    else if (offset > shade.high.offset) shade.high = limitAt(view, point)
  }
  return shade
}

function turnToNextAlignment(view: View, overlaps: Shade[], way: number): number {
  const turnUntil = (first: Limit, second: Limit, apart: number): number =>
    turnUntilAcross(minus(first.point, second.point), apart - first.reach + second.reach, view, way)
  const corners = overlaps.flatMap(({ low, high }) => [low, high]).filter(({ reach }) => !reach)
  return Math.min(
    ...overlaps.map(({ low, high }) => turnUntil(low, high, HAIR)),
    // A corner that passes a tangent may come back behind the base, where it hides nothing.
    ...view.bases.flatMap(({ centre, radius }) =>
      corners.flatMap((corner) =>
        [radius - HAIR, HAIR - radius].map((apart) =>
          turnUntil(corner, limitAt(view, centre), apart),
        ),
      ),
    ),
  )
}

/** How far the lines must turn before a step of `vector` crosses `offset` of them. */
function turnUntilAcross(vector: Point, offset: number, { angle }: View, way: number): number {
  const tilt = Math.asin(offset / distance([0, 0], vector))
  if (Number.isNaN(tilt)) return Infinity
  const turnTo = (target: number): number => {
    const turn = (way * (bearing([0, 0], vector) + target - angle)) % (2 * Math.PI)
    // An alignment within the noise of this very angle may be either side of it.
    const ahead = turn < -NUDGE / 2 ? turn + 2 * Math.PI : turn
    return Math.max(ahead, 0)
  }
  return Math.min(turnTo(-tilt), turnTo(tilt - Math.PI))
}

function lineThrough(view: View, { low, high }: Shade): Segment {
  const offset = (low.offset + high.offset) / 2
  const onRim = ({ centre, radius }: Disc, facing: 1 | -1): Point => {
    const aside = Math.asin((offset - dot(view.across, centre)) / radius)
    return toward(centre, view.angle + facing * aside, facing * radius)
  }
  return [onRim(view.bases[0], 1), onRim(view.bases[1], -1)]
}

/** A base that touches a piece may overlap it a little. Lines start at its rim, so the outline goes round. */
function bentAround(base: Disc, shape: Shape): Shape {
  if (gapBetweenDiscs(base, shape.around) > 0) return shape
  return shapeOf(
    shape.edges.flatMap((edge) => [pushedOff(base, edge[0]), ...rimCrossings(base, edge)]),
  )
}

function pushedOff({ centre, radius }: Disc, point: Point): Point {
  return distance(centre, point) < radius ? toward(centre, bearing(centre, point), radius) : point
}

function rimCrossings({ centre, radius }: Disc, edge: Segment): Point[] {
  const [way, start] = [minus(edge[1], edge[0]), minus(edge[0], centre)]
  const middle = -dot(start, way) / dot(way, way)
  const half = Math.sqrt(middle ** 2 - (dot(start, start) - radius ** 2) / dot(way, way))
  const shares = [middle - half, middle + half].filter((share) => share > 0 && share < 1)
  return shares.map((share) => along(edge, share))
}
