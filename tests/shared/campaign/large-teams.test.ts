/** A large field in large teams is drafted and polished. It is held here to the exact matcher. */
import { expect, test } from 'vitest'
import { areTeammates, meetings } from '../../../shared/campaign/rounds/pairing/field'
import { pairExactly, pairSwiss } from '../../../shared/campaign/rounds/pairing/swiss'
import { range, sum } from '../../../shared/core/lists'
import { seededRandom } from '../../../shared/dice/random'

function afterThreeRounds(sizes) {
  const random = seededRandom(sum(sizes))
  const field = sizes.flatMap((size, team) =>
    range(size).map((at) => ({
      id: `${team}/${at}`,
      teamId: `team-${team}`,
      points: 0,
      met: new Map(),
      byes: 0,
    })),
  )
  const ranked = () => random.shuffle(field).sort((a, b) => b.points - a.points)
  for (let round = 0; round < 3; round++) {
    const { pairs, bye } = pairSwiss(ranked())
    for (const [first, second] of pairs) {
      first.met.set(second.id, 1)
      second.met.set(first.id, 1)
      random.pick([first, second]).points += 3
    }
    if (bye) Object.assign(bye, { byes: 1, points: bye.points + 3 })
  }
  return ranked()
}

const flawsOf = ({ pairs, bye }) => ({
  players: new Set([...pairs.flat(), ...(bye ? [bye] : [])]).size,
  teammates: pairs.filter((pair) => areTeammates(...pair)).length,
  rematches: pairs.filter((pair) => meetings(...pair) > 0).length,
  secondByes: bye?.byes ?? 0,
})
const gapsOf = ({ pairs }) =>
  sum(pairs.map(([first, second]) => (first.points - second.points) ** 2))

test.each([
  [[123, 82], 1],
  [[102, 102], 1],
  [[93, 72, 40], 1.5],
])(
  'teams of %j have no more flaws than the best pairing, and gaps within %d times its own',
  (sizes, slack) => {
    const field = afterThreeRounds(sizes)
    const [ours, best] = [pairSwiss(field), pairExactly(field)]
    expect(flawsOf(ours)).toEqual(flawsOf(best))
    expect(gapsOf(ours)).toBeLessThanOrEqual(slack * gapsOf(best))
  },
)
