import { expect, test } from 'vitest'
import { hallOf } from '../../../shared/campaign/phones/hall'
import { Club } from '../../support/club'
import { told } from '../../support/results'

const ranks = (club) =>
  club
    .standings()
    .map(({ rank, player }) => `${rank}${player.name}`)
    .join(' ')

test.each([
  ['other', 'encounter', 1, 0, [3, 0]],
  ['other', 'encounter', 5, 5, [1, 1]],
  ['old-world', 'encounter', 1099, 1000, [1, 1]],
  ['old-world', 'encounter', 1000, 1100, [0, 3]],
  ['old-world', 'night-raid', -1, -2, [3, 0]],
])('in %s, %s, %d to %d gives %j', (game, scenario, first, second, [A, B]) => {
  const club = new Club(['A', 'B'], { game, scenario })
  club.play(['A', first, 'B', second])
  expect(club.points()).toEqual({ A, B })
})

test.each([
  [
    { kind: 'winner', winner: 1 },
    { A: 0, B: 3 },
  ],
  [
    { kind: 'winner', winner: null },
    { A: 1, B: 1 },
  ],
  [
    { kind: 'forfeit', by: 0 },
    { A: -1, B: 3 },
  ],
  [{ kind: 'double-forfeit' }, { A: -1, B: -1 }],
  [{ kind: 'postponed' }, { A: 0, B: 0 }],
])('%j gives %j', (result, points) => {
  const club = new Club(['A', 'B'], { forfeitPoints: -1 })
  club.seat(['A', 'B'])
  club.record(1, result)
  expect(club.points()).toEqual(points)
})

test('a crushing win is at least double, and earns only what the club adds', () => {
  const club = new Club(['A', 'B', 'C', 'D'], { crushingBonus: 1 })
  club.play(['A', 200, 'B', 100], ['C', 199, 'D', 100])
  expect(club.points()).toMatchObject({ A: 4, C: 3 })
})

test('a bye scores, but is neither played nor won; a player with no game is listed', () => {
  const club = new Club(['A', 'B', 'C', 'D'])
  club.pair(['D'])
  expect(club.standings()[0]).toMatchObject({ rank: 1, points: 3, played: 0, won: 0, byes: 1 })
  expect(club.standings().map(({ rank }) => rank)).toEqual([1, 2, 2, 2])
})

test('the tie-breaks are opponents’ points a round, score difference, score made', () => {
  const club = new Club(['A', 'B', 'C', 'D', 'E', 'F'])
  club.play(['A', 10, 'B', 5], ['C', 20, 'D', 15], ['E', 9, 'F', 0])
  expect(ranks(club)).toBe('1E 2C 3A 4D 5B 6F')
  expect(
    club
      .standings()
      .map(({ decidedBy }) => decidedBy)
      .slice(0, 2),
  ).toEqual(['difference', 'scored'])

  // B's win lifts A, who beat B; E, who beat F, falls behind.
  club.play(['B', 1, 'F', 0])
  expect(club.standings().find(({ player }) => player.name === 'A').tieBreaks.opponents).toBe(1.5)
  expect(ranks(club)).toBe('1A 2B 3E 4C 5D 6F')
  expect(club.standings(1)[0].player.name).toBe('E')
})

test('head to head can be chosen, and players whom nothing splits share a rank', () => {
  const play = (tieBreaks) => {
    const club = new Club(['A', 'B', 'C', 'D'], { tieBreaks })
    club.play(['B', 2, 'A', 1])
    club.play(['A', 9, 'C', 0])
    return ranks(club)
  }
  expect(play(['headToHead'])).toBe('1B 2A 3C 3D')
  expect(play([])).toBe('1A 1B 3C 3D')
})

test('only the best rounds count, where the club says so', () => {
  const club = new Club(['A', 'B'], { bestGames: 2 })
  for (const [first, second] of [
    [0, 1],
    [1, 0],
    [1, 1],
  ]) {
    club.play(['A', first, 'B', second])
  }
  expect(club.standings()[0]).toMatchObject({ points: 4, played: 3 })
})

test('a later house rule rewrites no earlier round', () => {
  const club = new Club(['A', 'B'])
  club.play(['A', 2, 'B', 1])
  club.do({ type: 'changeSettings', fromRound: 2, values: { winPoints: 10, marginToWin: 5 } })
  club.play(['A', 9, 'B', 1])
  expect(club.points()).toEqual({ A: 13, B: 0 })
})

test('each player of a side gets its outcome', () => {
  const club = new Club(['A', 'B', 'C'])
  club.play(['A', 2, 'B', 1])
  const campaign = structuredClone(club.campaign)
  const { id: playerId, armyId } = campaign.players[2]
  campaign.rounds[0].battles[0].sides[0].seats.push({ playerId, armyId })
  club.ledger = { ...club.ledger, campaign }
  expect(club.points()).toEqual({ A: 3, C: 3, B: 0 })
})

test('the hall is told of standings in mid-round, whether the games are paired or free', () => {
  const paired = new Club(['A', 'B', 'C', 'D'])
  paired.pair()
  expect(hallOf(paired.campaign).midRound).toBeUndefined()
  paired.score(1, 5, 0)
  expect(told(hallOf(paired.campaign).midRound)).toContain('(results in: 1 of 2)')
  paired.score(2, 5, 0)
  expect(hallOf(paired.campaign).midRound).toBeUndefined()

  const free = new Club(['A', 'B'], { pairing: 'free' })
  free.do({ type: 'recordGame', sides: [[free.id('A')], [free.id('B')]], scores: [5, 0] })
  expect(told(hallOf(free.campaign).midRound)).toBe('Standings so far in round 1')
})
