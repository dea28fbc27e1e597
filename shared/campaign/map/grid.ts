/** A map of hexagons or squares. Hexagons have a point at the top, and every second row is set in. */
import { seededRandom } from '../../dice/random'
import type { Point } from '../../table/geometry'
import type { Terrain } from '../model/ground'
import type { Grid, Territory } from '../model/territory'
import { noiseField } from './noise'

/** A cell's column in letters and its row in figures, as on a chart: "C7", "AA12". */
export function cellName({ columns }: Grid, cell: number): string {
  return `${columnName(cell % columns)}${Math.floor(cell / columns) + 1}`
}

export function columnName(column: number): string {
  const letter = String.fromCharCode(65 + (column % 26))
  return column < 26 ? letter : columnName(Math.floor(column / 26) - 1) + letter
}

/** Whether a cell still has the name that the grid gave it. */
export function isUnnamedCell({ name, cell }: Territory): boolean {
  return cell !== undefined && typeof name === 'string' && /^[A-Z]+\d+$/.test(name)
}

/** How many cell widths across the grid is, and how many cell heights down. */
function extentOf({ shape, columns, rows }: Grid): Point {
  return shape === 'hex' ? [columns + 0.5, 0.75 * rows + 0.25] : [columns, rows]
}

/** The height at which a grid of that width has regular cells. */
export function heightOfGrid(grid: Grid, width: number): number {
  const [across, down] = extentOf(grid)
  return (width / across) * down * (grid.shape === 'hex' ? 2 / Math.sqrt(3) : 1)
}

/** A cell's centre, as shares of the map's width and height. */
export function siteOfCell(grid: Grid, cell: number): Point {
  const [column, row] = [cell % grid.columns, Math.floor(cell / grid.columns)]
  const [across, down] = extentOf(grid)
  return grid.shape === 'hex'
    ? [(column + 0.5 + (row % 2) / 2) / across, (0.75 * row + 0.5) / down]
    : [(column + 0.5) / across, (row + 0.5) / down]
}

export function cellSize(grid: Grid, [width, height]: Point): Point {
  const [across, down] = extentOf(grid)
  return [width / across, height / down]
}

/** The SVG path of any cell, from its centre. */
export function cellOutline({ shape }: Grid, [width, height]: Point): string {
  const [x, y] = [width / 2, height / 4].map((it) => Number(it.toFixed(2))) as Point
  return shape === 'hex'
    ? `m0 ${-2 * y}l${x} ${y}v${2 * y}l${-x} ${y}l${-x} ${-y}v${-2 * y}z`
    : `m${-x} ${-2 * y}h${2 * x}v${4 * y}h${-2 * x}z`
}

/** Squares only touch along their sides. */
export function cellsAround({ shape, columns, rows }: Grid, cell: number): number[] {
  const [column, row] = [cell % columns, Math.floor(cell / columns)]
  const around: number[] = []
  const add = (x: number, y: number): void => {
    if (x >= 0 && x < columns && y >= 0 && y < rows) around.push(y * columns + x)
  }
  add(column - 1, row)
  add(column + 1, row)
  for (const other of [row - 1, row + 1]) {
    add(column, other)
    if (shape === 'hex') add(column + (row % 2 === 0 ? -1 : 1), other)
  }
  return around
}

/** How many cells across its largest features are. */
const FEATURE_SIZES = { relief: 5, woods: 4, water: 14 }

/** The country that a seed gives a grid. A river runs where its field changes sign. */
export function countryOfGrid(
  { columns }: Grid,
  seed: number,
): (cell: number) => { terrain: Terrain; bank: boolean } {
  const random = seededRandom(seed, 'grid')
  const [relief, woods, water] = [
    noiseField(random, FEATURE_SIZES.relief),
    noiseField(random, FEATURE_SIZES.woods),
    noiseField(random, FEATURE_SIZES.water),
  ]
  function terrainAt(at: Point): Terrain {
    const height = relief(at)
    if (height > 0.24) return height > 0.34 ? 'mountain' : 'hills'
    if (height < -0.42) return 'swamp'
    return woods(at) > 0.24 ? 'forest' : 'plain'
  }
  return (cell) => {
    const at: Point = [cell % columns, Math.floor(cell / columns)]
    return { terrain: terrainAt(at), bank: water(at) > 0 }
  }
}
