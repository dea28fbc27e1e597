import { expect, test } from 'vitest'
import { baseOf, resized, snapped } from '../../../shared/table/board'
import { clearance, edgesOf, gapBetweenDiscs } from '../../../shared/table/geometry'
import { readyPiece } from '../../../shared/table/pieces'

const at = (x, y) => ({ x, y, base: 27, wounds: 1 })

test('a squad that changes size keeps its places, and newcomers stand clear', () => {
  const models = [at(100, 100), at(63, 100), at(400, 250)]
  expect(resized(models, 2, 1)).toEqual(models.slice(0, 2))
  const larger = resized(models, 9, 1)
  expect([larger.length, larger.slice(0, 3)]).toEqual([9, models])
  const gaps = larger.flatMap((model, index) =>
    larger.slice(0, index).map((other) => gapBetweenDiscs(baseOf(model), baseOf(other))),
  )
  expect(Math.min(...gaps)).toBeGreaterThanOrEqual(0)
})

test.each([
  ['wall', 3, 0],
  ['wall', -3, 0],
  ['wall', 7, 7],
  ['objective', 3, 3],
])('a base dropped by a %s with a gap of %i mm ends with one of %i', (kind, gap, left) => {
  const piece = { ...readyPiece('piece-1', 'wall', [500, 500]), kind }
  const model = snapped(at(500, 506 + 13.5 + gap), [piece], 5)
  expect(clearance(edgesOf(piece.outline), baseOf(model))).toBeCloseTo(left, 0)
})
