import { range } from '../../core/lists'
import type { Random } from '../../dice/random'
import type { Point } from '../../table/geometry'

const GRID = 32
const OCTAVES = [1, 2, 4, 8]

/** A smooth field of values about 0, within ± 1, whose largest features are `size` across. */
export function noiseField(random: Random, size: number): (at: Point) => number {
  const values = range(GRID * GRID).map(() => random.between(-1000, 1000) / 1000)
  const valueAt = (column: number, row: number): number =>
    values[(row % GRID) * GRID + (column % GRID)] ?? 0
  const blend = (from: number, to: number, share: number): number =>
    from + (to - from) * share * share * (3 - 2 * share)

  function smooth(x: number, y: number): number {
    const [column, row] = [Math.floor(x), Math.floor(y)]
    const along = (line: number): number =>
      blend(valueAt(column, line), valueAt(column + 1, line), x - column)
    return blend(along(row), along(row + 1), y - row)
  }

  return ([x, y]) =>
    OCTAVES.reduce(
      (total, scale) =>
        total +
        smooth((scale * (x + size)) / size + scale, (scale * (y + size)) / size) / (2 * scale),
      0,
    )
}
