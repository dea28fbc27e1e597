import { expect, test } from 'vitest'
import { awardsOf } from '../../../shared/campaign/reports/awards'
import { endingOf, podiumOf } from '../../../shared/campaign/standings/ending'
import { raceOf } from '../../../shared/campaign/standings/race'
import { teamStandings } from '../../../shared/campaign/standings/teams'
import { Feud } from '../../support/feud'
import { refusalOf, told } from '../../support/results'

function twoRounds(settings) {
  const feud = new Feud(settings, ['Ann', 'Bob', 'Cy', 'Di'])
  feud.do({ type: 'planRounds', rounds: 2 })
  feud.play(['Ann', 9, 'Bob', 1], ['Cy', 5, 'Di', 4])
  feud.play(['Ann', 3, 'Cy', 3], ['Bob', 6, 'Di', 2])
  return feud
}

test('the podium says why one of two on the same points is first', () => {
  const { campaign } = twoRounds({ tieBreaks: ['wins', 'difference'] })
  const podium = podiumOf(campaign, endingOf(campaign))
  expect(podium.map(({ rank, standing }) => `${rank} ${standing.player.name}`)).toEqual([
    '1 Ann',
    '2 Cy',
    '3 Bob',
  ])
  expect(told(podium[0].why)).toBe(
    'Ann and Cy have 4 points each. Ann is ahead on “Score difference”: 8 against 1.',
  )
  expect(awardsOf(campaign).map((award) => told(award.told))).toContain(
    'The widest lead in one battle: 8.',
  )
})

test('a campaign is not over while a result is postponed', () => {
  const feud = twoRounds()
  feud.record(2, { kind: 'postponed' })
  expect(endingOf(feud.campaign)).toBeUndefined()
})

test('the race has each player’s points and place after each round', () => {
  const bob = raceOf(twoRounds().campaign).find(({ player }) => player.name === 'Bob')
  expect(bob.laps).toMatchObject([
    { points: 0, place: 4 },
    { points: 3, place: 3 },
  ])
})

test.each([
  [
    'sum',
    [
      ['Red', 7],
      ['Blue', 4],
    ],
  ],
  [
    'mean',
    [
      ['Blue', 4],
      ['Red', 2.333333],
    ],
  ],
])('a team’s points are its players’ %s', (teamPoints, expected) => {
  const feud = twoRounds({ teamPoints })
  for (const name of ['Ann', 'Bob', 'Di']) {
    feud.do({ type: 'setTeam', playerId: feud.id(name), team: 'Red' })
  }
  feud.do({ type: 'setTeam', playerId: feud.id('Cy'), team: 'Blue' })
  expect(
    teamStandings(feud.campaign, feud.standings()).map(({ team, points }) => [
      team.name,
      +points.toFixed(6),
    ]),
  ).toEqual(expected)
})

test('an adjustment counts from its round on, and keeps its player in the campaign', () => {
  const feud = twoRounds()
  feud.do({ type: 'addPlayers', names: ['Ed'] })
  feud.do({
    type: 'adjust',
    change: { kind: 'track', trackId: 'points', subjectId: feud.id('Ed'), amount: 5 },
    reason: 'Joined late',
  })
  expect([1, 2].map((round) => feud.standings(round)[0].player.name)).toEqual(['Ann', 'Ed'])
  expect(feud.do({ type: 'removePlayer', playerId: feud.id('Ed') })).toBe(
    'Ed dropped out of later rounds',
  )
})

test('a territory goes to its winner, a draw leaves it, and enough of them end the campaign', () => {
  const feud = new Feud({ territoriesToWin: 2 }, ['Ann', 'Bob', 'Cy', 'Di'])
  feud.do({ type: 'addTerritories', names: ['Mill', 'Ford', 'Moor'] })
  feud.do({ type: 'grantTerritory', territoryId: feud.land('Ford'), ownerId: feud.id('Bob') })
  feud.play(['Ann', 9, 'Bob', 1], ['Cy', 1, 'Di', 0])
  feud.play(['Ann', 1, 'Bob', 1], ['Cy', 1, 'Di', 0])
  feud.stake('Ford')
  expect(
    refusalOf(
      feud.try({ type: 'stake', battleId: feud.battleId(2, 2), territoryId: feud.land('Ford') }),
    ),
  ).toBe('Ford is already at stake on table 1 of this round.')
  expect([feud.owner('Ford'), endingOf(feud.campaign)]).toEqual(['Bob', undefined])
  feud.play(['Ann', 0, 'Bob', 1])
  feud.stake('Mill')
  const ending = endingOf(feud.campaign)
  expect(told(ending.told)).toBe('Bob holds 2 territories, which ends the campaign.')
  expect(podiumOf(feud.campaign, ending).map(({ standing }) => standing.player.name)).toEqual([
    'Bob',
    'Cy',
    'Ann',
  ])

  for (const name of ['Moor', 'Mill']) {
    feud.do({ type: 'removeTerritory', territoryId: feud.land(name) })
  }
  expect(feud.campaign.territories.map(({ name, retired }) => [name, retired])).toEqual([
    ['Mill', true],
    ['Ford', undefined],
  ])
})
