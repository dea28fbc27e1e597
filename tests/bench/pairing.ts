/** Round 6 of the same five rounds, by us and by `tournament-pairings`, which is measured and never shipped. */
import { Swiss } from 'tournament-pairings'
import { planRound } from '../../shared/campaign/rounds/pairing/plan-round'
import { recordOf } from '../../shared/campaign/rounds/pairing/record'
import { range, sum } from '../../shared/core/lists'
import { seededRandom } from '../../shared/dice/random'
import { Club, numbered } from '../support/club'
import { againstFloor, inTurns } from './measure'

function afterFiveRounds(seed) {
  const [club, random] = [new Club(numbered(256), { seed }), seededRandom(seed)]
  for (let round = 0; round < 5; round++) {
    for (const at of range(club.pair().length)) {
      club.score(at + 1, random.between(0, 9), random.between(0, 9))
    }
  }
  return club
}

/** Each gives the work to time, which gives pairs of ids. */
const PAIRERS = [
  (club) => () =>
    planRound({ ...club.campaign }, club.campaign.players).tables.map(({ players }) =>
      players.map(({ id }) => id),
    ),
  (club) => {
    const record = recordOf(club.campaign)
    const field = club.standings().map(({ player: { id }, points }) => ({
      id,
      score: points,
      avoid: [...record(id).met.keys()],
    }))
    return () =>
      Swiss(
        field.map((each) => ({ ...each })),
        6,
      ).map(({ player1, player2 }) => [player1, player2])
  },
]

async function trial(club, pairer) {
  const pair = pairer(club)
  const [ms] = await inTurns(5, pair)
  const [pairs, record] = [pair(), recordOf(club.campaign)]
  const points = new Map(club.standings().map((line) => [line.player.id, line.points]))
  const gaps = pairs.map(([a, b]) => Math.abs(points.get(a) - points.get(b)))
  const rematches = pairs.filter(([a, b]) => record(a).met.has(b)).length
  return { ms, rematches, gaps: sum(gaps), widest: Math.max(...gaps) }
}

export async function pairingRows() {
  const clubs = range(5).map(afterFiveRounds)
  const trials = clubs.map(() => [])
  // Not in turns: both use one copy of the matcher, which V8 would tune to the other's weights.
  for (const pairer of PAIRERS) {
    for (const [at, club] of clubs.entries()) trials[at].push(await trial(club, pairer))
  }
  const slowest = trials.toSorted((a, b) => b[0].ms - a[0].ms)[0].map(({ ms }) => ms)
  const mean = [0, 1].map((who) => sum(trials.map((each) => each[who].ms)) / trials.length)
  const noMore = (work, figure) => {
    const [ours, beside] = [0, 1].map((who) => sum(trials.map((each) => each[who][figure])))
    const met = trials.every((each) => each[0][figure] <= each[1][figure])
    return { work, ours, beside, target: 'no more', met }
  }
  return [
    againstFloor('Swiss pairing of 256, mean of 5 events (ms)', ...mean, 1 / 3),
    againstFloor('  our slowest event (ms)', ...slowest, 1 / 3),
    noMore('  rematches, in all', 'rematches'),
    noMore('  gaps in points, in all', 'gaps'),
    noMore('  widest gaps, in all', 'widest'),
  ]
}
