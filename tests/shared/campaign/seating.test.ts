import { expect, test } from 'vitest'
import { namesOn } from '../../../shared/campaign/model/lookup'
import { nextSteps } from '../../../shared/campaign/reports/next-steps'
import { Club } from '../../support/club'
import { refusalOf } from '../../support/results'

const NAMES = [...'ABCDEFG']
const idsOf = (club, sides) => sides.map((names) => [...names].map((name) => club.id(name)))
const tables = (club) =>
  club.round.battles.map(({ sides }) =>
    sides.map((side) => namesOn(club.campaign, side).join('')).join(' v '),
  )
const seat = (club, sides, battleId) =>
  club.try({
    type: 'seatBattle',
    round: club.campaign.rounds.length,
    battleId,
    sides: idsOf(club, sides),
  })

test('an arranged game stands, and stays when the others are paired again', () => {
  const club = new Club(NAMES)
  club.do({ type: 'pairRound', round: 1, arranged: [idsOf(club, ['G', 'A'])] })
  expect([tables(club)[0], tables(club).length, club.round.byes.length]).toEqual(['G v A', 3, 1])
  const [arranged, second, third] = club.round.battles.map(({ id }) => id)
  club.do({ type: 'lockBattle', battleId: third, locked: true })
  club.do({ type: 'pairOthers', round: 1, afresh: true })
  expect(club.round.battles.map(({ id }) => id)).toEqual([
    arranged,
    expect.not.stringMatching(second),
    third,
  ])
  expect(club.round.battles.map(({ table }) => table)).toEqual([1, 2, 3])
})

test('in free pairing nobody is paired unasked, and those left out earn no bye', () => {
  const club = new Club(NAMES, { pairing: 'free' })
  club.pair()
  expect(nextSteps(club.campaign)[0]).toEqual({ kind: 'recordGames', round: 1 })
  seat(club, ['A', 'B'])
  club.score(1, 1, 0)
  expect(Object.values(club.points())).toEqual([3, 0, 0, 0, 0, 0, 0])
  club.do({ type: 'pairOthers', round: 1 })
  expect([tables(club).length, club.round.byes.length, club.round.unpaired]).toEqual([3, 1, []])
})

test('a player who is seated leaves their place, and an opponent left alone waits', () => {
  const club = new Club(NAMES)
  club.seat(['A', 'B'], ['C', 'D'])
  seat(club, ['AC', 'E'], club.round.battles[0].id)
  expect(tables(club)).toEqual(['AC v E'])
  expect(club.round.unpaired).toEqual([club.id('D'), club.id('B')])
  expect(club.round.absent).toEqual([club.id('F'), club.id('G')])
})

test.each([
  [['AB', 'C'], 1000, { A: 3, B: 3, C: 0 }],
  [['ABC', 'DEF'], 3000, { A: 3, B: 3, C: 3, D: 0 }],
])(
  '%j has a budget of %i a side, and each player gets the side’s outcome',
  (sides, budget, points) => {
    const club = new Club(NAMES, { pairing: 'free', budget: 1000 })
    club.pair()
    seat(club, sides)
    expect(club.round.battles[0].sides.map((side) => side.budget)).toEqual([budget, budget])
    club.score(1, 5, 4)
    expect(club.points()).toMatchObject(points)
  },
)

test('a player cannot be on both sides, and a battle that is fought keeps its players', () => {
  const club = new Club(NAMES)
  club.play(['A', 1, 'B', 0])
  expect(refusalOf(seat(club, ['CD', 'D']))).toBe('D cannot be on both sides.')
  expect(refusalOf(seat(club, ['C', 'A'], club.round.battles[0].id))).toContain(
    'Round 1, table 1 already has a result',
  )
  expect(
    refusalOf(club.try({ type: 'removeBattle', battleId: club.round.battles[0].id })),
  ).toContain('already has a result')
})
