/** Points and outlines on flat ground, in millimetres. */
import { mean, sum } from '../core/lists'
import { present } from '../core/result'

export type Point = [x: number, y: number]
export type Segment = [from: Point, to: Point]

/** A model's base. */
export interface Disc {
  centre: Point
  radius: number
}

export interface Bounds {
  left: number
  top: number
  right: number
  bottom: number
}

/** An outline, made ready for many questions. */
export interface Shape {
  outline: Point[]
  edges: Segment[]
  /** Holds the outline: what misses it misses the outline. */
  around: Disc
}

export const plus = (a: Point, b: Point): Point => [a[0] + b[0], a[1] + b[1]]
export const minus = (a: Point, b: Point): Point => [a[0] - b[0], a[1] - b[1]]
export const dot = (a: Point, b: Point): number => a[0] * b[0] + a[1] * b[1]
export const cross = (a: Point, b: Point): number => a[0] * b[1] - a[1] * b[0]

export function distance(a: Point, b: Point): number {
  return Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2)
}

/** In radians. */
export function bearing(from: Point, to: Point): number {
  return Math.atan2(to[1] - from[1], to[0] - from[0])
}

export function toward([x, y]: Point, angle: number, length: number): Point {
  return [x + length * Math.cos(angle), y + length * Math.sin(angle)]
}

/** From 0 at the segment's start to 1 at its end. */
export function along([from, to]: Segment, share: number): Point {
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share]
}

export function turned(point: Point, about: Point, angle: number): Point {
  return toward(about, bearing(about, point) + angle, distance(about, point))
}

export function edgesOf(outline: readonly Point[]): Segment[] {
  return outline.map((corner, at) => [corner, present(outline[(at + 1) % outline.length])])
}

export function boundsOf(points: readonly Point[]): Bounds {
  const bounds = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity }
  for (const [x, y] of points) {
    bounds.left = Math.min(bounds.left, x)
    bounds.right = Math.max(bounds.right, x)
    bounds.top = Math.min(bounds.top, y)
    bounds.bottom = Math.max(bounds.bottom, y)
  }
  return bounds
}

export function centreOf(points: readonly Point[]): Point {
  return [mean(points.map(([x]) => x)), mean(points.map(([, y]) => y))]
}

export function shapeOf(outline: Point[]): Shape {
  const centre = centreOf(outline)
  const radius = Math.max(...outline.map((corner) => distance(centre, corner)))
  return { outline, edges: edgesOf(outline), around: { centre, radius } }
}

export function gapBetweenDiscs(first: Disc, second: Disc): number {
  return distance(first.centre, second.centre) - first.radius - second.radius
}

/** Positive where the corners follow one another the way that angles grow. */
export function signedArea(outline: readonly Point[]): number {
  return sum(edgesOf(outline).map(([from, to]) => cross(from, to))) / 2
}

export function distanceToSegment(point: Point, segment: Segment): number {
  const [wayX, wayY] = [segment[1][0] - segment[0][0], segment[1][1] - segment[0][1]]
  const [x, y] = [point[0] - segment[0][0], point[1] - segment[0][1]]
  const share = Math.min(Math.max((x * wayX + y * wayY) / (wayX ** 2 + wayY ** 2 || 1), 0), 1)
  return Math.sqrt((x - share * wayX) ** 2 + (y - share * wayY) ** 2)
}

export function nearestOn(segment: Segment, point: Point): Point {
  const way = minus(segment[1], segment[0])
  const share = dot(minus(point, segment[0]), way) / (dot(way, way) || 1)
  return along(segment, Math.min(Math.max(share, 0), 1))
}

function encloses(edges: readonly Segment[], [x, y]: Point): boolean {
  const passesToTheRight = ([[fromX, fromY], [toX, toY]]: Segment): boolean =>
    fromY > y !== toY > y && x < fromX + ((y - fromY) / (toY - fromY)) * (toX - fromX)
  return edges.filter(passesToTheRight).length % 2 === 1
}

/** The gap between a base and an outline. It is negative by as much as they overlap. */
export function clearance(edges: readonly Segment[], { centre, radius }: Disc): number {
  const toOutline = Math.min(...edges.map((edge) => distanceToSegment(centre, edge)))
  return (encloses(edges, centre) ? -toOutline : toOutline) - radius
}

export function gapBetweenSegments(first: Segment, second: Segment): number {
  if (straddles(first, second) && straddles(second, first)) return 0
  return Math.min(
    distanceToSegment(first[0], second),
    distanceToSegment(first[1], second),
    distanceToSegment(second[0], first),
    distanceToSegment(second[1], first),
  )
}

function straddles([from, to]: Segment, [start, end]: Segment): boolean {
  const way = minus(end, start)
  return cross(way, minus(from, start)) * cross(way, minus(to, start)) < 0
}

/** Whether the boxes around two segments are further apart than `gap`, and so they too. */
export function plainlyApart([a, b]: Segment, [c, d]: Segment, gap: number): boolean {
  const apartOn = (axis: 0 | 1): boolean =>
    Math.min(a[axis], b[axis]) - Math.max(c[axis], d[axis]) > gap ||
    Math.min(c[axis], d[axis]) - Math.max(a[axis], b[axis]) > gap
  return apartOn(0) || apartOn(1)
}

export function nearerThan(gap: number, first: Shape, second: Shape): boolean {
  if (gapBetweenDiscs(first.around, second.around) >= gap) return false
  const holds = (outer: Shape, inner: Shape): boolean =>
    encloses(outer.edges, present(inner.outline[0]))
  if (holds(first, second) || holds(second, first)) return true
  return first.edges.some((edge) =>
    second.edges.some((it) => !plainlyApart(edge, it, gap) && gapBetweenSegments(edge, it) < gap),
  )
}
