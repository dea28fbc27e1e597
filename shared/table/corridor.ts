/** The ground that the straight lines between two bases cover. */
import { along, bearing, distance, distanceToSegment, dot, minus, toward } from './geometry'
import type { Disc, Point, Segment, Shape } from './geometry'

/** A gap or an overlap narrower than this, in millimetres, is none. */
export const HAIR = 0.001

/** The points whose dot product with `outward` is at most `limit`. */
interface Side {
  outward: Point
  limit: number
}

export class Corridor {
  readonly #axis: Segment
  readonly #bases: [Disc, Disc]
  /** The two outer tangents, and across each base the chord between them. */
  readonly #sides: Side[] = []

  constructor(from: Disc, to: Disc) {
    this.#axis = [from.centre, to.centre]
    this.#bases = [from, to]
    const length = distance(from.centre, to.centre)
    if (length <= Math.abs(from.radius - to.radius)) return
    const heading = bearing(from.centre, to.centre)
    const taper = (from.radius - to.radius) / length
    const side = (angle: number, { centre }: Disc, reach: number): Side => {
      const outward = toward([0, 0], heading + angle, 1)
      return { outward, limit: dot(outward, centre) + reach - HAIR }
    }
    this.#sides = [
      side(Math.acos(taper), from, from.radius),
      side(-Math.acos(taper), from, from.radius),
      side(Math.PI, from, -taper * from.radius),
      side(0, to, taper * to.radius),
    ]
  }

  /** Whether some line between the bases crosses an outline. */
  meets({ edges, around }: Shape): boolean {
    const reach = around.radius + Math.max(this.#bases[0].radius, this.#bases[1].radius)
    if (this.#sides.length === 0 || distanceToSegment(around.centre, this.#axis) > reach) {
      return false
    }
    return edges.some((edge) => {
      const part = this.#clip(edge)
      return part !== undefined && !this.#bases.some((base) => liesUnder(base, part))
    })
  }

  #clip(edge: Segment): Segment | undefined {
    const way = minus(edge[1], edge[0])
    let [enters, leaves] = [0, 1]
    for (const { outward, limit } of this.#sides) {
      const room = limit - dot(outward, edge[0])
      const pace = dot(outward, way)
      if (pace > 0) leaves = Math.min(leaves, room / pace)
      else if (pace < 0) enters = Math.max(enters, room / pace)
      else if (room < 0) return undefined
      if (enters >= leaves) return undefined
    }
    return [along(edge, enters), along(edge, leaves)]
  }
}

function liesUnder({ centre, radius }: Disc, part: Segment): boolean {
  return part.every((end) => distance(end, centre) <= radius + HAIR)
}
