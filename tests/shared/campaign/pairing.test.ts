import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { cheapestMatching } from '../../../shared/core/matching'
import { recordOf } from '../../../shared/campaign/rounds/pairing/record'
import { pairSwiss } from '../../../shared/campaign/rounds/pairing/swiss'
import { seededRandom } from '../../../shared/dice/random'
import { Club, numbered } from '../../support/club'
import { refusalOf, told } from '../../support/results'

/** Every way to pair a field; in an odd one, somebody is paired with nobody. */
function* everyPairing([first, ...rest]) {
  if (first === undefined) return yield []
  if (rest.length % 2 === 0) for (const others of everyPairing(rest)) yield [[first], ...others]
  for (const partner of rest) {
    for (const others of everyPairing(rest.filter((each) => each !== partner))) {
      yield [[first, partner], ...others]
    }
  }
}

const total = (pairs, cost) => pairs.reduce((sum, pair) => sum + Number(cost(...pair)), 0)
const teammates = (a, b) => b !== undefined && a.teamId !== undefined && a.teamId === b.teamId
const timesBefore = (a, b) => (b ? (a.met.get(b.id) ?? 0) : a.byes)
const squaredGap = (a, b) => (b ? (a.points - b.points) ** 2 : 0)
const inOrder = (a, b) => a.map((cost, tier) => cost - b[tier]).find(Boolean) ?? 0

function faultsOf(pairs) {
  return [total(pairs, teammates), total(pairs, (a, b) => timesBefore(a, b) > 0)]
}

function swissCostOf(pairs) {
  const byeHeight = total(pairs, (a, b) => (b ? 0 : a.height))
  return [...faultsOf(pairs), total(pairs, timesBefore), byeHeight, total(pairs, squaredGap)]
}

const bestOf = (field, costOf) => [...everyPairing(field)].map(costOf).sort(inOrder)[0]

const seasons = fc.record({
  size: fc.integer({ min: 2, max: 9 }),
  rounds: fc.integer({ min: 1, max: 9 }),
  teams: fc.constantFrom(0, 0, 2, 3),
  seed: fc.nat(),
})

/** Plays a season with absences and newcomers, and shows `check` each round's field and pairs. */
function playSeason({ size, rounds, teams, seed }, pairing, check) {
  const random = seededRandom(seed)
  const club = new Club(numbered(size), { seed, pairing, drawPoints: random.pick([1, 0.5]) })
  for (const [index, { id }] of club.campaign.players.entries()) {
    if (teams > 0) club.do({ type: 'setTeam', playerId: id, team: `T${index % teams}` })
  }
  for (let round = 1; round <= rounds; round++) {
    if (round === 3 && random.between(0, 2) === 0) club.do({ type: 'addPlayers', names: ['Late'] })
    const absent = numbered(size)
      .slice(2)
      .filter(() => random.between(0, 7) === 0)
    const record = recordOf(club.campaign)
    const attending = club.standings().filter(({ player }) => !absent.includes(player.name))
    const field = attending.map(({ player, points, rank }) => ({
      ...player,
      ...record(player.id),
      points,
      rank,
    }))
    club.pair(absent)

    const entrant = (id) => field.find((each) => each.id === id)
    const battles = club.round.battles.map(({ sides }) =>
      sides.map((side) => entrant(side.seats[0].playerId)),
    )
    check(field, [...battles, ...club.round.byes.map((id) => [entrant(id)])])
    for (const { table } of club.round.battles) {
      club.score(table, random.between(0, 3), random.between(0, 3))
    }
  }
}

describe.each(['swiss', 'league'])('%s pairing', (pairing) => {
  test('seats everyone once, with no teammate, rematch or second bye that brute force avoids', () => {
    const check = (field, pairs) => {
      expect(
        pairs
          .flat()
          .map(({ id }) => id)
          .sort(),
      ).toEqual(field.map(({ id }) => id).sort())
      expect(pairs.filter((pair) => pair.length === 1)).toHaveLength(field.length % 2)
      expect(faultsOf(pairs)).toEqual(bestOf(field, faultsOf))
    }
    fc.assert(
      fc.property(seasons, (season) => playSeason(season, pairing, check)),
      { numRuns: 250 },
    )
  })

  test('is drawn from the seed', () => {
    const firstRound = (seed) => new Club(numbered(10), { seed, pairing }).pair()
    expect(firstRound(1)).toEqual(firstRound(1))
    expect(firstRound(1)).not.toEqual(firstRound(2))
  })
})

describe('swiss pairing', () => {
  test('then puts the bye as low as it can, and keeps the gaps as small', () => {
    const check = (field, pairs) => {
      // Lots are drawn among those who share a rank, so the bye's holder counts as the last of them.
      const [bye] = pairs.find((pair) => pair.length === 1) ?? []
      for (const each of field) each.height = field.filter(({ rank }) => rank > each.rank).length
      const withThisBye = (others) => !bye || others.some(([a, b]) => a === bye && !b)
      const cost = swissCostOf(pairs)
      expect(cost.slice(0, 4)).toEqual(bestOf(field, swissCostOf).slice(0, 4))
      expect(cost).toEqual(
        [...everyPairing(field)].filter(withThisBye).map(swissCostOf).sort(inOrder)[0],
      )
    }
    fc.assert(
      fc.property(seasons, (season) => playSeason(season, 'swiss', check)),
      { numRuns: 200 },
    )
  })

  test('loses nothing in a large field by looking only at near neighbours', () => {
    const largeField = fc.property(fc.nat(), (seed) => {
      const random = seededRandom(seed)
      const points = numbered(40)
        .map(() => random.between(0, 30))
        .sort((a, b) => b - a)
      const field = points.map((score, at) => ({
        id: `${at}`,
        points: score,
        byes: 0,
        met: new Map(),
      }))
      for (const [at, entrant] of field.entries()) {
        const neighbour = field[at + random.between(1, 2)]
        if (neighbour) entrant.met.set(neighbour.id, 1)
        neighbour?.met.set(entrant.id, 1)
      }
      const everyPair = field.flatMap((a, i) =>
        field.slice(i + 1).map((b, j) => ({
          places: [i, i + 1 + j],
          costs: [timesBefore(a, b), squaredGap(a, b)],
        })),
      )
      const exhaustive = cheapestMatching(everyPair).map(({ places }) =>
        places.map((at) => field[at]),
      )
      expect(swissCostOf(pairSwiss(field).pairs)).toEqual(swissCostOf(exhaustive))
    })
    fc.assert(largeField, { numRuns: 40 })
  })

  test('says why each pair was made', () => {
    const club = new Club(['A', 'B'])
    const reason = () => told(club.round.battles[0].reason)
    club.pair()
    expect(reason()).toBe('Paired at random')
    club.pair()
    expect(reason()).toBe('A rematch that could not be avoided')
  })
})

describe('league pairing', () => {
  const fixturesOf = (rounds) => rounds.flat().map((names) => names.sort().join())

  test.each([2, 3, 6, 7, 8, 13, 24])('is a full round robin for %i players', (size) => {
    const club = new Club(numbered(size), { pairing: 'league', seed: size })
    const days = size % 2 ? size : size - 1
    const fixtures = fixturesOf(numbered(days).map(() => club.pair()))
    expect(new Set(fixtures).size).toBe((size * (size - 1)) / 2)
    expect(club.standings().map(({ byes }) => byes)).toEqual(Array(size).fill(size % 2))
  })

  test('catches up a game that two absent players missed', () => {
    const season = () => new Club(numbered(4), { pairing: 'league' })
    const [missed] = season().pair()
    const club = season()
    const fixtures = fixturesOf([club.pair(missed), club.pair(), club.pair()])
    fixtures.push(...fixturesOf([club.pair()]))
    expect(new Set(fixtures).size).toBe(6)
  })
})

test('raid attacks are shared out evenly', () => {
  const club = new Club(['A', 'B'], { scenario: 'night-raid' })
  for (let round = 0; round < 6; round++) club.pair()
  expect(recordOf(club.campaign)(club.id('A')).attackBalance).toBe(0)
})

test('a round needs two players who have not dropped, and is paired once', () => {
  const club = new Club(['A', 'B', 'C'])
  club.do({ type: 'setDropped', playerId: club.id('C'), dropped: true })
  expect(refusalOf(club.try({ type: 'pairRound', round: 1, absent: [club.id('B')] }))).toContain(
    'would have 1',
  )
  expect(club.pair().flat().sort()).toEqual(['A', 'B'])
  expect(refusalOf(club.try({ type: 'pairRound', round: 1 }))).toContain('the next one is round 2')
})
