/** What is shown before a change to the past. The random commands check that none goes without. */
import { expect, test } from 'vitest'
import { rosterAt, seatsOf } from '../../../shared/campaign/model/lookup'
import { fieldedPoints } from '../../../shared/campaign/model/traits'
import { impactOf } from '../../../shared/campaign/reports/impact'
import { listOf, Table } from '../../support/desk'
import { armyOf, Feud } from '../../support/feud'
import { told } from '../../support/results'

/** Does something, and gives the lines of its preview, if it had one. */
function previewOf(club, act) {
  const before = club.campaign
  if (typeof act === 'function') act()
  else club.do(act)
  const impact = impactOf(before, club.campaign)
  return impact && Object.values(impact).flat().map(told)
}

/** Ann takes the mill by a lead of 50, and round 2 is drawn. */
function twoRounds(settings) {
  const feud = new Feud({
    marginToWin: 100,
    scaleEveryScenario: false,
    scenario: 'night-raid',
    ...settings,
  })
  feud.do({ type: 'addTerritories', names: ['Mill'] })
  feud.fight([60, 10])
  feud.stake('Mill')
  feud.fight([0, 0])
  return feud
}
const listAt = (feud, round) =>
  rosterAt(feud.campaign, seatsOf(feud.campaign.rounds[round - 1].battles[0])[0])

test('an old table’s scenario and its stake are previewed', () => {
  const feud = twoRounds()
  const battleId = feud.battleId(1)
  expect(previewOf(feud, { type: 'chooseScenario', battleId, scenario: 'encounter' })).toEqual(
    expect.arrayContaining([
      'Round 1, table 1 · Scenario: Encounter, instead of Night raid.',
      'Ann: 2 points instead of 4.',
    ]),
  )
  feud.do({ type: 'undo' })
  expect(previewOf(feud, { type: 'stake', battleId, territoryId: null })).toEqual([
    'Round 1, table 1 · Stake: none, instead of Mill.',
    'Mill belongs to nobody instead of Ann.',
  ])
})

test('a rule dated back is previewed, and the same rule for the rounds to come is not', () => {
  const feud = twoRounds()
  const change = (fromRound) => ({ type: 'changeSettings', fromRound, values: { winPoints: 5 } })
  expect(previewOf(feud, change(3))).toBeUndefined()
  expect(previewOf(feud, change(1))).toEqual(['Ann: 6 points instead of 4.'])
})

test('an ordinary evening asks nothing', () => {
  const feud = twoRounds({ recovery: 'share', experience: true })
  const acts = [
    { type: 'addPlayers', names: ['Cy', 'Dee'] },
    { type: 'renamePlayer', playerId: feud.id('Ann'), name: 'Anne' },
    { type: 'writeReport', battleId: feud.battleId(1), report: 'Close.' },
    () => feud.pair(),
    () => feud.score(1, 9, 1),
    () => feud.score(2, 9, 1),
    () => feud.do({ type: 'recordFates', battleId: feud.battleId(3, 2), fates: {} }),
    () => feud.edit('Bob', 'Bob’s foot', { models: 30 }),
  ]
  expect(acts.map((act) => previewOf(feud, act))).toEqual(acts.map(() => undefined))
})

test('losses are typed freely, until a later game has been built on them', () => {
  const feud = twoRounds({ recovery: 'none' })
  const lose = (round) => feud.fatesCommand({ 'Ann’s foot': { lost: 2 } }, round)
  expect(previewOf(feud, lose(2))).toBeUndefined()
  expect(previewOf(feud, lose(1))).toEqual(['Ann’s foot (Ann): strength 16 instead of 18.'])
})

test('the preview says that the title, or the end, would change', () => {
  const feud = twoRounds()
  feud.do({ type: 'planRounds', rounds: 2 })
  expect(previewOf(feud, () => feud.correct(1, [10, 60]))).toContain(
    'The title goes to Bob instead of Ann.',
  )
  expect(previewOf(feud, { type: 'clearResult', battleId: feud.battleId(2) })).toContain(
    'The campaign is no longer over, so the title held by Bob is undecided again.',
  )
})

test('starting a signed battle over says what it erases', () => {
  const table = new Table('rearguard', [armyOf('Ann'), armyOf('Bob')])
  for (const step of ['plain.begin', 'battle.stop']) table.take(step)
  table.take('battle.close', { scores: [5, 0] })
  expect(previewOf(table.club, { type: 'takeBack', battleId: table.battleId, keep: null })).toEqual(
    expect.arrayContaining([
      'Round 1, table 1: 3 steps of its battle log are erased.',
      'Round 1, table 1: its losses are erased.',
    ]),
  )
})

test('torches bought after a battle leave that battle’s list as it was', () => {
  const feud = twoRounds()
  feud.do({ type: 'editRoster', playerId: feud.id('Ann'), changes: { points: 600 } })
  feud.fight([1, 0])
  expect(
    previewOf(feud, () => feud.setTraits('Ann', 'Ann’s horse', { torches: true })),
  ).toBeUndefined()
  expect([listAt(feud, 3), feud.roster('Ann')].map(fieldedPoints)).toEqual([600, 610])
})

test('a list can wait for the next game, and a battle’s version can be picked afterwards', () => {
  const feud = new Feud()
  feud.seat(['Ann', 'Bob'])
  const [first, battleId, playerId] = [feud.roster('Ann').id, feud.battleId(), feud.id('Ann')]
  const enlist = (waits) =>
    feud.do({ type: 'importLists', lists: [{ player: 'Ann', list: listOf(armyOf('Ann')), waits }] })
  enlist(true)
  expect(listAt(feud, 1).id).toBe(first)
  enlist(false)
  feud.score(1, 9, 1)
  expect(previewOf(feud, { type: 'chooseList', battleId, playerId, rosterId: first })).toEqual([
    'Round 1, table 1 · List of Ann: version 1, instead of version 3.',
  ])
  expect(listAt(feud, 1).id).toBe(first)
})

test('breaking up a table asks first only if something was entered for it', () => {
  const feud = new Feud()
  feud.pair()
  expect(previewOf(feud, { type: 'unpairRound', round: 1 })).toBeUndefined()
  feud.pair()
  feud.record(1, { kind: 'postponed' })
  expect(previewOf(feud, { type: 'unpairRound', round: 1 })).toEqual([
    'Round 1, table 1 is broken up, and what was entered for it is erased.',
  ])
})

test('tie-breaks that change ranks, and a conquest that ends the campaign, are previewed', () => {
  const feud = twoRounds()
  const change = (values) => ({ type: 'changeSettings', fromRound: 1, values })
  expect(previewOf(feud, change({ territoriesToWin: 1 })).join(' ')).toContain('Ann')
  const level = new Feud({ marginToWin: 0 })
  level.fight([60, 10])
  level.fight([10, 20])
  expect(previewOf(level, change({ tieBreaks: [] }))).toHaveLength(1)
})

test('a change of team that moves the teams’ points is previewed', () => {
  const feud = twoRounds()
  const join = (name, team) => ({ type: 'setTeam', playerId: feud.id(name), team })
  feud.do({ type: 'addPlayers', names: ['Cy'] })
  for (const [name, team] of [
    ['Ann', 'North'],
    ['Cy', 'North'],
    ['Bob', 'South'],
  ]) {
    feud.do(join(name, team))
  }
  expect(previewOf(feud, join('Ann', 'South')).join(' ')).toContain('South')
})

test('the losses of an evening’s first game ask nothing once the second has its score', () => {
  const feud = new Feud({ recovery: 'share', experience: true })
  feud.fight([60, 10])
  const battleId = feud.battleId(1)
  const sides = [[feud.id('Ann')], [feud.id('Bob')]]
  feud.do({ type: 'seatBattle', round: 1, sides, keep: true })
  feud.score(2, 5, 9)
  const { id } = feud.veteran('Ann’s foot').unit
  for (const lost of [1, 2]) {
    expect(
      previewOf(feud, { type: 'recordFates', battleId, fates: { [id]: { lost } } }),
    ).toBeUndefined()
  }
})

test('unpairing a round asks before it erases a picked scenario', () => {
  const feud = twoRounds()
  feud.pair()
  feud.do({ type: 'chooseScenario', battleId: feud.battleId(3), scenario: 'encounter' })
  expect(previewOf(feud, { type: 'unpairRound', round: 3 })).toEqual([
    'Round 3, table 1 is broken up, and what was entered for it is erased.',
  ])
})
