/** The outlines of groups of cells. Two neighbours' outlines agree exactly along their border. */
import type { Delaunay } from 'd3-delaunay'
import { present } from '../../core/result'
import type { Point } from '../../table/geometry'

interface Corner {
  at: Point
  /** Whether three groups meet here, in which case smoothing must not move the corner. */
  pinned: boolean
}

export class Borders {
  constructor(
    private readonly mesh: Delaunay<Point>,
    /** Each cell's group. */
    private readonly groups: number[],
  ) {}

  /** The groups on the two sides of each stretch of border, with the mesh's edge that crosses it. */
  *crossings(): Generator<{ edge: number; from: number; to: number }> {
    const { triangles, halfedges } = this.mesh
    for (let edge = 0; edge < halfedges.length; edge++) {
      const twin = present(halfedges[edge])
      if (twin < 0) continue
      const from = this.#groupAt(triangles[edge])
      const to = this.#groupAt(triangles[twin])
      if (from !== to) yield { edge, from, to }
    }
  }

  /** The SVG path along the border that these edges cross. */
  outline(edges: number[]): string {
    const triangleOf = (edge: number): number => Math.floor(edge / 3)
    const next = new Map(
      edges.map((edge) => [triangleOf(edge), triangleOf(present(this.mesh.halfedges[edge]))]),
    )
    const loops: Corner[][] = []
    for (const [start] of next) {
      const loop: Corner[] = []
      for (
        let triangle: number | undefined = start;
        triangle !== undefined && next.has(triangle);
      ) {
        loop.push(this.#cornerOf(triangle))
        const from: number = triangle
        triangle = next.get(from)
        next.delete(from)
      }
      loops.push(loop)
    }
    return loops.map((loop) => `${pathThrough(smoothed(loop))}Z`).join('')
  }

  #groupAt(cell: number | undefined): number {
    return present(this.groups[present(cell)])
  }

  #cornerOf(triangle: number): Corner {
    const { triangles, points } = this.mesh
    const cells = [0, 1, 2].map((at) => present(triangles[3 * triangle + at]))
    const middle = (axis: number): number =>
      cells.reduce((total, cell) => total + present(points[2 * cell + axis]), 0) / 3
    return {
      at: [middle(0), middle(1)],
      pinned: new Set(cells.map((cell) => this.#groupAt(cell))).size === 3,
    }
  }
}

function smoothed(loop: Corner[]): Point[] {
  return loop.map(({ at, pinned }, index) => {
    const [before, after] = [
      present(loop.at(index - 1)).at,
      present(loop[(index + 1) % loop.length]).at,
    ]
    const eased = (axis: 0 | 1): number => (before[axis] + 2 * at[axis] + after[axis]) / 4
    return pinned ? at : [eased(0), eased(1)]
  })
}

export function pathThrough(points: Point[]): string {
  return `M${points.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}`
}
