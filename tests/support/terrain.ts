import { range } from '../../shared/core/lists'

export const box = (left, top, right, bottom) => [
  [left, top],
  [right, top],
  [right, bottom],
  [left, bottom],
]

/** A ragged outline, most often concave. */
export function star(random, [x, y], reach, corners) {
  return range(corners).map((corner) => {
    const angle = ((corner + random.between(0, 900) / 1000) / corners) * 2 * Math.PI
    const length = (reach * random.between(300, 1000)) / 1000
    return [x + length * Math.cos(angle), y + length * Math.sin(angle)]
  })
}

/** Two units across a table strewn with pieces, two in three of them tall. */
export function skirmish(random, { pieces, corners, models, reach }) {
  const unit = (x) =>
    range(models).map(() => ({
      x: x + random.between(0, 150),
      y: random.between(300, 600),
      base: 27,
      wounds: 1,
    }))
  const terrain = range(pieces).map((at) => ({
    outline: star(random, [random.between(0, 1200), random.between(0, 900)], reach, corners),
    tall: at % 3 > 0,
    cover: 'light',
  }))
  return { terrain, attackers: unit(150), defenders: unit(900) }
}
