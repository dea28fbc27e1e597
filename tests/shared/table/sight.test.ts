import fc from 'fast-check'
import { expect, test } from 'vitest'
import { range } from '../../../shared/core/lists'
import { seededRandom } from '../../../shared/dice/random'
import { ruleOn } from '../../../shared/rules/cover/attack'
import * as geometry from '../../../shared/table/geometry'
import { shadowOf } from '../../../shared/table/shadow'
import { box, star } from '../../support/terrain'

const { along, clearance, distance, edgesOf, gapBetweenSegments, plus, toward, turned } = geometry

const model = ({ centre: [x, y], radius }) => ({ x, y, base: 2 * radius, wounds: 1 })
const disc = (x, y, radius = 13.5) => ({ centre: [x, y], radius })

function lineIn({ from, to, outlines }) {
  const terrain = outlines.map((outline) => ({ outline, tall: true, cover: 'light' }))
  return ruleOn({ terrain, attackers: [model(from)], defenders: [model(to)] }).lines[0]
}
const sees = (scene) => lineIn(scene) !== undefined

/** Bases near or far, of any size, with pieces crowded about them; some bases are set in contact. */
const scenes = fc.noBias(fc.nat()).map((seed) => {
  const random = seededRandom(seed)
  const from = disc(0, 0, random.pick([5, 13.5, 13.5, 25, 50]))
  const radius = random.pick([5, 13.5, 13.5, 35])
  const length = from.radius + radius + random.pick([8, 40, 150, 500])
  const outlines = range(random.between(1, 7)).map(() => {
    const centre = [random.between(-20, length + 20), random.between(-50, 50)]
    return star(random, centre, random.pick([6, 20, 45]), random.between(4, 12))
  })
  const to = disc(length, 0, radius)
  for (const base of [from, to].filter(() => random.between(0, 2) === 0)) {
    const gap = clearance(edgesOf(random.pick(outlines)), base) + random.pick([0, 0.2, 0.45])
    if (base.radius + gap > 2 && gap < 3) base.radius += gap
  }
  return { from, to, outlines }
})

const forAll = (numRuns, ...parts) => fc.assert(fc.property(...parts), { numRuns })

function obstacleEdges({ from, to, outlines }) {
  const isOutside = (edges) => [from, to].every((base) => clearance(edges, base) >= -0.5)
  return outlines.map(edgesOf).filter(isOutside)
}

function isClear(line, obstacles) {
  return obstacles.every(
    (edges) =>
      edges.every((edge) => gapBetweenSegments(edge, line) > 1e-5) &&
      clearance(edges, { centre: along(line, 0.5), radius: 0 }) > 0,
  )
}

/** Tries every pair of 48 points on each rim that face each other. */
function samplerSees(scene) {
  const rim = ({ centre, radius }) => range(48).map((step) => toward(centre, step * 0.1309, radius))
  const obstacles = obstacleEdges(scene)
  const faces = ({ centre }, end, other) =>
    geometry.dot(geometry.minus(end, centre), geometry.minus(other, end)) > 0
  return rim(scene.from).some((start) =>
    rim(scene.to).some(
      (end) =>
        faces(scene.from, start, end) &&
        faces(scene.to, end, start) &&
        isClear([start, end], obstacles),
    ),
  )
}

test('sight is symmetric', () => {
  forAll(
    1000,
    scenes,
    (scene) => sees(scene) === sees({ ...scene, from: scene.to, to: scene.from }),
  )
})

test('turning or shifting the table changes nothing', () => {
  const shift = fc.integer({ min: -5000, max: 5000 })
  forAll(1000, scenes, fc.integer({ min: 1, max: 359 }), shift, shift, (scene, degrees, ...by) => {
    const move = (point) => plus(turned(point, [0, 0], (degrees * Math.PI) / 180), by)
    const moved = (base) => ({ ...base, centre: move(base.centre) })
    const outlines = scene.outlines.map((outline) => outline.map(move))
    return sees(scene) === sees({ from: moved(scene.from), to: moved(scene.to), outlines })
  })
})

test('a new piece never gives sight', () => {
  forAll(
    1000,
    scenes,
    (scene) => !sees(scene) || sees({ ...scene, outlines: scene.outlines.slice(1) }),
  )
})

test('a line that is given joins the rims and is clear; where none is, a sampler finds none', () => {
  const tally = { seen: 0, hidden: 0 }
  forAll(1000, scenes, (scene) => {
    const { from, to } = scene
    if (distance(from.centre, to.centre) <= from.radius + to.radius) return
    const line = lineIn(scene)
    tally[line ? 'seen' : 'hidden'] += 1
    if (!line) return !samplerSees(scene)
    expect(distance(line[0], from.centre)).toBeCloseTo(from.radius, 6)
    expect(distance(line[1], to.centre)).toBeCloseTo(to.radius, 6)
    expect(isClear(line, obstacleEdges(scene))).toBe(true)
  })
  expect(Math.min(tally.seen, tally.hidden)).toBeGreaterThan(100)
})

test.each([0, 0.02, -0.035])('a 1 mm gap at %f rad is seen through, and a seam is not', (angle) => {
  const woods = (gap) =>
    [box(200, -300, 400, 3), box(200, 3 + gap, 400, 300)].map((outline) =>
      outline.map((corner) => turned(corner, [300, 0], angle)),
    )
  const through = (gap) => sees({ from: disc(0, 0), to: disc(600, 0), outlines: woods(gap) })
  expect([1, 0.01, 0].map(through)).toEqual([true, true, false])
})

test('gaps in two walls give sight only if a line passes both and meets the bases', () => {
  const wall = (x, gapAt) => [box(x, -99, x + 1, gapAt), box(x, gapAt + 1, x + 1, 99)]
  const through = (first, second) =>
    sees({
      from: disc(0, 0),
      to: disc(600, 0),
      outlines: [...wall(200, first), ...wall(400, second)],
    })
  expect([through(-4, 4), through(-8, 8)]).toEqual([true, false])
})

test('a model in a courtyard is not inside the building, and sees out by its opening', () => {
  // prettier-ignore
  const yard = [[-80, -80], [80, -80], [80, -50], [-50, -50], [-50, 50], [80, 50], [80, 80], [-80, 80]]
  const seesAt = (x) => sees({ from: disc(0, 0), to: disc(x, 0), outlines: [yard] })
  expect([seesAt(300), seesAt(-300)]).toEqual([true, false])
})

test('a wall hides two bases that press on either side of it', () => {
  expect(sees({ from: disc(-13.2, 0), to: disc(15.2, 0), outlines: [box(0, -99, 2, 99)] })).toBe(
    false,
  )
})

test.each([
  ['wide', box(100, -40, 160, 40)],
  ['narrower than the base', box(100, -5, 110, 5)],
  ['touched', box(13.5, -90, 60, 20)],
])('the shadow of a piece (%s) is the ground that no line reaches', (_, outline) => {
  const [from, edges] = [disc(0, 0), edgesOf(outline)]
  const shadow = edgesOf(shadowOf(from, outline, 5000))
  const spots = range(60)
    .flatMap((x) => range(41).map((y) => disc(20 + 7 * x, (y - 20) * Math.abs(y - 20), 0.01)))
    .filter((spot) => clearance(edges, spot) > 0.5 && Math.abs(clearance(shadow, spot)) > 0.1)
  const shaded = spots.filter((spot) => clearance(shadow, spot) < 0)
  expect(shaded.length).toBeGreaterThan(5)
  expect(spots.filter((to) => !sees({ from, to, outlines: [outline] }))).toEqual(shaded)
})
