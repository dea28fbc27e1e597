import { range } from '../../core/lists'
import type { Random } from '../../dice/random'
import type { Point } from '../../table/geometry'

const GRID = 32
const OCTAVES = [1, 2, 4, 8]

/** A smooth field of values about 0, within ± 1, whose largest features are `size` across. */
export function noiseField(random: Random, size: number): (at: Point) => number {
  const values = range(GRID * GRID).map(() => random.between(-1000, 1000) / 1000)
  return ([x, y]) => {
    let total = 0
    for (const scale of OCTAVES) {
      total +=
        smooth(values, (scale * (x + size)) / size + scale, (scale * (y + size)) / size) /
        (2 * scale)
    }
    return total
  }
}

/** The value at a point between those of the grid. A map asks for it some 70,000 times. */
function smooth(values: number[], x: number, y: number): number {
  const column = Math.floor(x)
  const row = Math.floor(y)
  const upper = blend(valueAt(values, column, row), valueAt(values, column + 1, row), x - column)
  const lower = blend(
    valueAt(values, column, row + 1),
    valueAt(values, column + 1, row + 1),
    x - column,
  )
  return blend(upper, lower, y - row)
}

function valueAt(values: number[], column: number, row: number): number {
  return values[(row % GRID) * GRID + (column % GRID)] ?? 0
}

function blend(from: number, to: number, share: number): number {
  return from + (to - from) * share * share * (3 - 2 * share)
}
