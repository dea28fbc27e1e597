/** A country drawn from a seed: a fine mesh of cells, each of them land or sea. */
import { Delaunay } from 'd3-delaunay'
import { leastBy, range } from '../../core/lists'
import { present } from '../../core/result'
import { seededRandom, type Random } from '../../dice/random'
import type { Point } from '../../table/geometry'
import { noiseField } from './noise'

export const MAP_SIZE = { width: 1000, height: 700 }
const CELL = 13
const MARGIN = 34
const RIVERS = 6

export interface Cell {
  at: Point
  /** How many cells from the sea; 0 for the sea itself. */
  inland: number
  /** The cell's displaced position, used to draw borders so that they wander. */
  warped: Point
  cover?: 'mountain' | 'forest'
}

export interface Land {
  cells: Cell[]
  mesh: Delaunay<Point>
  rivers: Point[][]
}

let latest: { seed: number; land: Land } | undefined

export function landOf(seed: number): Land {
  if (latest?.seed !== seed) latest = { seed, land: raiseLand(seededRandom(seed, 'land')) }
  return latest.land
}

function raiseLand(random: Random): Land {
  const points = scatter(random)
  const mesh = Delaunay.from(points)
  const [relief, hills, woods] = [
    noiseField(random, 170),
    noiseField(random, 150),
    noiseField(random, 120),
  ]
  const [driftX, driftY] = [noiseField(random, 130), noiseField(random, 130)]
  const inland = distancesFromSea(
    mesh,
    points.map((at) => heightAt(at, relief(at)) <= 0),
  )
  const cells = points.map((at, index): Cell => {
    const depth = inland[index] ?? 0
    const cover =
      depth > 2 && hills(at) > 0.24
        ? 'mountain'
        : depth > 1 && woods(at) > 0.2
          ? 'forest'
          : undefined
    return { at, inland: depth, warped: [at[0] + 75 * driftX(at), at[1] + 75 * driftY(at)], cover }
  })
  return { cells, mesh, rivers: riversOf(cells, mesh, random) }
}

/** Staggered rows, each point shaken a little, and running past the map's edges. */
function scatter(random: Random): Point[] {
  const shake = (): number => (random.between(-30, 30) / 100) * CELL
  return range(Math.ceil(MAP_SIZE.height / CELL) + 1).flatMap((row) =>
    range(Math.ceil(MAP_SIZE.width / CELL) + 1).map((column): Point => [
      (column + (row % 2) / 2) * CELL + shake(),
      row * CELL + shake(),
    ]),
  )
}

/** The land's height at a point: high in the middle, and under water along the edges. */
function heightAt([x, y]: Point, relief: number): number {
  const { width, height } = MAP_SIZE
  const fromEdge = Math.min(x, y, width - x, height - y)
  if (fromEdge < MARGIN) return 0
  const fromCentre = Math.abs((2 * x) / width - 1) ** 2.5 + Math.abs((2 * y) / height - 1) ** 2.5
  return 0.62 - fromCentre + 1.3 * relief - 0.9 * Math.max(0, 1 - (fromEdge - MARGIN) / 70) ** 2
}

function distancesFromSea(mesh: Delaunay<Point>, isSea: boolean[]): number[] {
  const distances = isSea.map((sea) => (sea ? 0 : Infinity))
  const queue = range(isSea.length).filter((cell) => isSea[cell])
  for (const cell of queue) {
    for (const next of mesh.neighbors(cell)) {
      if (distances[next] !== Infinity) continue
      distances[next] = present(distances[cell]) + 1
      queue.push(next)
    }
  }
  return distances
}

/** Traces rivers, each from an inland spring down to the sea or into another river. */
function riversOf(cells: Cell[], mesh: Delaunay<Point>, random: Random): Point[][] {
  const springs = range(cells.length).filter((cell) => present(cells[cell]).inland > 8)
  const wet = new Set<number>()
  return range(springs.length > 0 ? RIVERS : 0).map(() => {
    const course = [random.pick(springs)]
    for (
      let cell = present(course[0]);
      present(cells[cell]).inland > 0 && !wet.has(cell);
      course.push(cell)
    ) {
      wet.add(cell)
      const ahead = [...mesh.neighbors(cell)].filter((next) => !course.includes(next))
      cell =
        leastBy(ahead, (next) => present(cells[next]).inland + random.between(0, 11) / 10) ?? cell
    }
    return course.map((cell) => present(cells[cell]).at)
  })
}
