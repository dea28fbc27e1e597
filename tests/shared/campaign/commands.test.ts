import { expect, test } from 'vitest'
import { currentRoster, rosterAt } from '../../../shared/campaign/model/lookup'
import { nextSteps } from '../../../shared/campaign/reports/next-steps'
import { sampleList } from '../../../shared/campaign/sample/armies'
import { Club, numbered } from '../../support/club'
import { refusalOf } from '../../support/results'

const unit = (name, models, builderId) => ({
  name,
  models,
  builderId,
  points: 10,
  options: [],
  keywords: [],
})

function importList(club, player, ...units) {
  club.do({ type: 'importLists', lists: [{ player, list: { ...sampleList(0, 'en'), units } }] })
  return currentRoster(
    club.campaign,
    club.campaign.players.find(({ name }) => name === player),
  )
}

test('a name is tidied, and taken whatever its case', () => {
  const club = new Club(['  Ann \n Lee '])
  expect(club.campaign.players[0].name).toBe('Ann Lee')
  expect(refusalOf(club.try({ type: 'addPlayers', names: ['Bob', 'ANN LEE'] }))).toContain(
    'already',
  )
  expect(refusalOf(club.try({ type: 'addPlayers', names: [' '] }))).toContain('cannot be empty')
  expect(club.campaign.players).toHaveLength(1)
})

test('a campaign holds 1,024 players, of whom the first 156 have arms of their own', () => {
  const club = new Club(numbered(1024))
  const arms = club.campaign.players.slice(0, 156).map(({ colour, emblem }) => colour + emblem)
  expect(new Set(arms).size).toBe(156)
  expect(refusalOf(club.try({ type: 'addPlayers', names: ['More'] }))).toContain('1024')
})

test('a player whom history refers to is dropped instead of removed', () => {
  const club = new Club(['A', 'B', 'C'])
  club.pair(['C'])
  expect(club.do({ type: 'removePlayer', playerId: club.id('C') })).toBe('Removed C')
  expect(club.do({ type: 'removePlayer', playerId: club.id('A') })).toContain('dropped out')
  expect(club.round.absent).toEqual([])
})

test('a new list keeps its veterans: by the builder’s id, else name and size, else name', () => {
  const club = new Club()
  const ids = (roster) => roster.units.map(({ id }) => id)
  const [tagged, small, large, lone] = ids(
    importList(
      club,
      'A',
      unit('Bows', 5, 'x'),
      unit('Pikes', 10),
      unit('Pikes', 20),
      unit('Ogre', 1),
    ),
  )
  const second = ids(
    importList(
      club,
      'A',
      unit('pikes', 12),
      unit('Pikes', 10),
      unit('Renamed', 8, 'x'),
      unit('Bows', 5),
    ),
  )
  expect(second.slice(0, 3)).toEqual([large, small, tagged])
  expect([tagged, small, large, lone]).not.toContain(second[3])
  expect(ids(importList(club, 'A', unit('Ogre', 1)))).toEqual([lone])
})

test('a late list reaches its unfought battle, and a fought battle keeps its version', () => {
  const club = new Club(['A', 'B'])
  club.seat(['A', 'B'])
  const atTable = () =>
    rosterAt(club.campaign, club.round.battles[0].sides[0].seats[0]).units[0].name
  importList(club, 'A', unit('First', 1))
  expect(atTable()).toBe('First')
  club.score(1, 1, 0)
  importList(club, 'A', unit('Second', 1))
  expect(atTable()).toBe('First')
})

test('a budget grows each round from the last one set, and a paired round keeps its own', () => {
  const club = new Club(['A', 'B'], { budget: 500, budgetGrowth: 250 })
  club.do({ type: 'changeSettings', fromRound: 3, values: { budget: 2000 } })
  for (let round = 0; round < 4; round++) club.pair()
  club.do({ type: 'changeSettings', fromRound: 1, values: { budget: 1 } })
  expect(club.campaign.rounds.map(({ budget }) => budget)).toEqual([500, 750, 2000, 2250])
})

test('a round with a result is neither unpaired nor reseated', () => {
  const club = new Club(['A', 'B', 'C'])
  club.play(['A', 1, 'B', 0])
  expect(refusalOf(club.try({ type: 'unpairRound', round: 1 }))).toContain('has results')
  const swap = { type: 'swapPlayers', round: 1, playerIds: [club.id('A'), club.id('C')] }
  expect(refusalOf(club.try(swap))).toContain('already has a result')
})

test('the history says what each change did, and a change of nothing is not in it', () => {
  const club = new Club(['A', 'B'])
  club.play(['A', 2, 'B', 1])
  expect(club.score(1, 0, 3)).toBe('Corrected round 1, table 1: A 0 – 3 B')
  const { history } = club.ledger
  club.score(1, 0, 3)
  expect(club.ledger.history).toBe(history)
  expect(club.do({ type: 'undo' })).toBe('Undone: Corrected round 1, table 1: A 0 – 3 B')
  club.score(1, 5, 5)
  expect(refusalOf(club.try({ type: 'redo' }))).toBe('There is nothing to redo.')
})

test('the last 100 changes can be undone', () => {
  const club = new Club()
  for (const name of numbered(105)) club.do({ type: 'renameCampaign', name })
  while (club.try({ type: 'undo' }).ok);
  expect(club.campaign.name).toBe('P5')
})

test('an undo that no longer fits a hand-edited file is refused', () => {
  const club = new Club(['A', 'B'])
  club.play(['A', 2, 'B', 1])
  club.ledger = { ...club.ledger, campaign: { ...club.campaign, rounds: [] } }
  expect(refusalOf(club.try({ type: 'undo' }))).toContain('no longer fits')
})

test('the overview leads from an empty campaign to its end', () => {
  const club = new Club([], { budget: 5000 })
  const kinds = () => nextSteps(club.campaign).map(({ kind }) => kind)
  expect(kinds()).toEqual(['addPlayers'])
  club.do({ type: 'addPlayers', names: ['A', 'B'] })
  club.do({ type: 'planRounds', rounds: 2 })
  expect(kinds()).toEqual(['pair'])
  importList(club, 'A')
  expect(kinds()).toEqual(['missingLists', 'pair'])
  importList(club, 'B')
  club.pair()
  expect(kinds()).toEqual(['print', 'enterResults'])
  club.record(1, { kind: 'postponed' })
  expect(kinds()).toContain('pair')
  club.score(1, 1, 0)
  club.play(['A', 1, 'B', 0])
  expect(kinds()).toEqual(['finished', 'share'])
})
