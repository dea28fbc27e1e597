import { describe, expect, test } from 'vitest'
import { RefereedBattle } from '../../../shared/battle/battle'
import {
  readScenarioFile,
  writeScenarioFile,
} from '../../../shared/campaign/model/custom-scenarios'
import { attackersRecord, shortcomings } from '../../../shared/campaign/rounds/suitability'
import { OUR_SCENARIOS } from '../../../shared/campaign/scenarios/our-scenarios'
import { scenarioOf } from '../../../shared/campaign/scenarios/scenarios'
import { range, unique } from '../../../shared/core/lists'
import { ruleOnBoard } from '../../../shared/rules/cover/attack'
import { Club, numbered } from '../../support/club'
import { general, listOf, Table, unit } from '../../support/desk'
import { Feud } from '../../support/feud'
import { bytesOf } from '../../support/lists'
import { refusalOf, told, valueOf } from '../../support/results'

const [REARGUARD] = OUR_SCENARIOS
const ARMIES = [
  [general('Earl'), unit('Pikes')],
  [general('Khan'), unit('Bows')],
]
const fileWith = (changes) =>
  bytesOf(JSON.stringify({ ...JSON.parse(writeScenarioFile(REARGUARD)), ...changes }))

describe('a script at the desk', () => {
  test('runs its turns, and scores objectives and destroyed units', () => {
    const table = new Table('rearguard', ARMIES)
    expect(table.battle.sides.map(({ budget }) => budget)).toEqual([1000, 700])
    expect(table.take('plain.begin')).toContain('Turn 1 of 6: Ann')
    expect(table.take('plain.score', { role: 'attacker', objective: 0 })).toBe(
      'Ann: 300 points for “A unit leaves in pursuit”.',
    )
    expect(table.refuses('plain.score', { role: 'defender', objective: 0 })).toBe(
      'That side has no such objective.',
    )
    table.take('plain.loss', { unitId: table.id('Pikes'), lost: 6 })
    for (let half = 1; half < 12; half++) table.take('plain.endTurn')
    expect(table.refereed.tally.ending).toBeUndefined()
    expect(table.take('plain.endTurn')).toContain('ends after 6 turns')
    range(4).forEach(() => table.take('plain.score', { role: 'defender', objective: 2 }))
    expect(table.refuses('plain.score', { role: 'defender', objective: 2 })).toContain(
      'only be scored 4 times',
    )
    expect(table.refereed.tally.scores).toEqual([300, 500])
  })

  test('keeps the scenario that it began with, which is then retired and not removed', () => {
    const table = new Table('rearguard', ARMIES)
    table.club.do({ type: 'editScenario', scenarioId: 'rearguard', changes: { turns: 1 } })
    expect(table.take('plain.begin')).toContain('Turn 1 of 6')
    expect(table.club.do({ type: 'removeScenario', scenarioId: 'rearguard' })).toContain(
      'Retired Rearguard',
    )
    expect(table.club.do({ type: 'removeScenario', scenarioId: 'ambush' })).toBe('Removed Ambush')
    expect(
      refusalOf(
        table.club.try({ type: 'changeSettings', fromRound: 2, values: { scenario: 'ambush' } }),
      ),
    ).toContain('no longer')
  })

  test('its zones give no cover', () => {
    const { desk } = new Table('last-stand', ARMIES).battle
    const pieces = new RefereedBattle('last-stand', desk).drawnTerrain
    const squad = (x) => ({ models: [{ x, y: 600, base: 27, wounds: 1 }] })
    expect(ruleOnBoard({ pieces, attackers: squad(100), defenders: squad(700) }).cover).toBe('none')
  })
})

describe('a scenario’s file', () => {
  test.each(OUR_SCENARIOS)('of $id comes back whole', ({ id, ...script }) => {
    expect(valueOf(readScenarioFile(bytesOf(writeScenarioFile({ id, ...script }))))).toEqual(script)
  })

  test.each([
    [{ widthMm: 1700 }, 'Objective is not wholly on the table.'],
    [{ turns: 'six' }, 'turns'],
    [{ version: 2 }, 'newer'],
    [{ objectives: undefined }, 'This is not a scenario exported from Bivouac.'],
    [{ pieces: [REARGUARD.pieces[0], REARGUARD.pieces[0]] }, 'same id'],
  ])('with %j is refused', (changes, cause) => {
    expect(refusalOf(readScenarioFile(fileWith(changes)))).toContain(cause)
  })

  test('brings in nothing but its data', () => {
    const scenario = valueOf(
      readScenarioFile(fileWith({ id: 'encounter', onLoad: 'alert(1)', name: '<b>$&</b>' })),
    )
    const club = new Club()
    expect(club.do({ type: 'addScenario', scenario })).toBe('Added the scenario <b>$&</b>')
    expect(club.campaign.scenarios.at(-1)).toMatchObject({ id: 'scenario-1' })
    expect(scenario).not.toHaveProperty('onLoad')
  })
})

test('a Night raid’s defender needs a guard, and a script what it says', () => {
  const club = new Club()
  const lists = [
    ['Ann', [unit('Pikes')]],
    ['Bob', [unit('Knights', { category: 'special' })]],
  ]
  club.do({
    type: 'importLists',
    lists: lists.map(([player, units]) => ({ player, list: listOf(units) })),
  })
  club.seat(['Ann', 'Bob'])
  const faults = (id, attacker) =>
    shortcomings(
      club.campaign,
      scenarioOf(club.campaign, id),
      { ...club.round.battles[0], attacker },
      1,
    ).map(told)
  expect(faults('night-raid', 0)).toEqual([
    'The army of Bob has no rank-1 infantry to stand guard.',
  ])
  expect(faults('night-raid', 1)).toEqual([])
  expect(faults('rearguard', 0)).toEqual(['The army of Ann should have 4 units or more.'])
})

test('a scenario counts how often its attacker won', () => {
  const club = new Club(['A', 'B'], { scenario: 'crossing' })
  for (const scores of [
    [2, 1],
    [1, 1],
    [1, 2],
  ]) {
    club.play(['A', scores[0], 'B', scores[1]])
    club.do({ type: 'chooseAttacker', battleId: club.round.battles[0].id, attacker: 0 })
  }
  expect(attackersRecord(club.campaign, scenarioOf(club.campaign, 'crossing'))).toEqual({
    won: 1,
    fought: 3,
  })
})

describe('choosing', () => {
  const reason = (club) => told(club.round.battles[0].choice.reason)

  test('a draw repeats nothing until all are played, and never gives a weight of 0', () => {
    const club = new Club(['A', 'B'], { scenarioWay: 'draw', scenarioWeights: { ambush: 0 } })
    const drawn = range(6).map(() => club.pair() && club.round.battles[0].scenario)
    expect(unique(drawn.slice(0, 5)).sort()).toEqual([
      'crossing',
      'encounter',
      'last-stand',
      'night-raid',
      'rearguard',
    ])
    expect(reason(club)).toBe('Drawn from the 5 scenarios that these players have played least.')
  })

  test('a draw follows the weights, and night its chance', () => {
    const scenarioWeights = { encounter: 15, 'night-raid': 1 }
    const club = new Club(numbered(400), {
      game: 'old-world',
      scenarioWay: 'draw',
      scenarioWeights,
      nightChance: 30,
    })
    club.pair()
    const share = (test) => club.round.battles.filter(test).length / 200
    expect(share(({ scenario }) => scenario === 'encounter')).toBeCloseTo(0.75, 0.8)
    expect(share(({ conditions }) => conditions.includes('night'))).toBeCloseTo(0.3, 0.8)
  })

  test('the player who trails has the pick', () => {
    const club = new Club(['A', 'B'], { scenarioWay: 'trailer' })
    club.play(['A', 1, 'B', 0])
    club.pair()
    expect(reason(club)).toBe('The pick goes to B, 3 points behind.')
    club.do({ type: 'chooseScenario', battleId: club.round.battles[0].id, scenario: 'ambush' })
    expect(reason(club)).toBe('Picked by B.')
  })

  test('the stake brings its scenario and conditions, and its holder defends', () => {
    const feud = new Feud({ scenarioWay: 'territory' })
    feud.do({ type: 'addTerritories', names: ['Camp', 'Moor'] })
    feud.do({
      type: 'editTerritory',
      territoryId: feud.land('Camp'),
      changes: { scenario: 'night-raid', conditions: ['night'] },
    })
    feud.do({ type: 'grantTerritory', territoryId: feud.land('Camp'), ownerId: feud.id('Ann') })
    feud.seat(['Ann', 'Bob'])
    expect(feud.round.battles[0]).toMatchObject({
      territoryId: feud.land('Moor'),
      scenario: 'encounter',
    })
    feud.stake('Camp')
    expect(feud.round.battles[0]).toMatchObject({
      scenario: 'night-raid',
      conditions: ['night'],
      attacker: 1,
    })
    feud.stake('Moor')
    expect([feud.round.battles[0].conditions, reason(feud)]).toEqual([
      [],
      'The scenario set for the territory Moor.',
    ])
  })

  test('for a whole round, it leaves alone the tables that have begun', () => {
    const club = new Club(numbered(4))
    club.pair()
    club.score(1, 1, 0)
    club.do({ type: 'chooseScenarios', round: 1, way: 'pick', scenario: 'crossing' })
    expect(club.round.battles.map(({ scenario }) => scenario)).toEqual(['encounter', 'crossing'])
  })
})
