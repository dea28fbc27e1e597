/** Each of these once wrote a file that would not open, or lost something without a word. */
import { describe, expect, test } from 'vitest'
import { RefereedBattle } from '../../../shared/battle/battle'
import { readLedger, writeLedger } from '../../../shared/campaign/file/format'
import { settingsAt } from '../../../shared/campaign/model/settings'
import { LIMITS } from '../../../shared/core/limits'
import { range } from '../../../shared/core/lists'
import { newPiece, readyPiece } from '../../../shared/table/pieces'
import { general, listOf, Table, unit } from '../../support/desk'
import { armyOf, Feud } from '../../support/feud'
import { refusalOf, told, valueOf } from '../../support/results'

const ARMIES = [armyOf('Ann'), armyOf('Bob')]
const reopened = (club) => valueOf(readLedger(writeLedger(club.ledger))).campaign
const importing = (units) => ({
  type: 'importLists',
  lists: [{ player: 'Ann', list: listOf(units) }],
})
const adjusting = (change) => ({ type: 'adjust', reason: '', change })
const footOf = (feud) => ({
  armyId: feud.player('Ann').armyId,
  unitId: feud.unit('Ann', 'Ann’s foot').id,
})

test('a player whose army has only a roll is dropped, and can be removed once it has none', () => {
  const feud = new Feud({ experience: true })
  const removal = { type: 'removePlayer', playerId: feud.id('Ann') }
  feud.do(feud.experienceCommand('Ann’s foot', 5))
  feud.roll('Ann’s foot', 'honours')
  feud.do({ type: 'removeAdjustment', id: feud.campaign.adjustments[0].id })
  feud.do(removal)
  expect(reopened(feud).players[0]).toMatchObject({ name: 'Ann', dropped: true })

  feud.do({ type: 'removeRoll', id: feud.campaign.rolls[0].id })
  feud.do(removal)
  expect(reopened(feud).players.map(({ name }) => name)).toEqual(['Bob'])
})

test('an appointed general counts toward the limit of an imported list', () => {
  const feud = new Feud()
  const troops = (count) => range(count).map((at) => unit(`Unit ${at}`))
  feud.do({ type: 'appointGeneral', playerId: feud.id('Ann'), name: 'Ney', parentId: null })
  expect(refusalOf(feud.try(importing(troops(500))))).toBe(
    'With the general appointed for Ann, this list passes the limit of 500 units. Remove that general, or shorten the list.',
  )
  feud.do(importing(troops(499)))
  expect(reopened(feud).armies[feud.player('Ann').armyId].rosters[1].units).toHaveLength(500)
})

test('dealing territories replaces their earlier grants, and no other adjustment', () => {
  const feud = new Feud()
  feud.do({ type: 'addTerritories', names: ['Mill', 'Ford'] })
  for (const ownerId of [feud.id('Ann'), null]) {
    for (const name of ['Mill', 'Ford']) {
      feud.do({ type: 'grantTerritory', territoryId: feud.land(name), ownerId })
    }
  }
  feud.do(adjusting({ kind: 'track', trackId: 'points', subjectId: feud.id('Bob'), amount: 5 }))
  // The order of the deal follows the last id, and only one order lost the points.
  for (const name of ['A', 'B', 'C', 'D']) {
    feud.do({ type: 'addTrack', name })
    feud.do({ type: 'dealTerritories' })
    expect(feud.points()).toEqual({ Ann: 0, Bob: 5 })
    expect([feud.owner('Mill'), feud.owner('Ford')].sort()).toEqual(['Ann', 'Bob'])
    expect(feud.campaign.adjustments).toHaveLength(3)
    feud.do({ type: 'undo' })
  }
})

test('a unit with a negative cost is reinforced for nothing', () => {
  const feud = new Feud({ supply: true })
  feud.do(importing([unit('Ann’s foot', { points: -60 })]))
  feud.do(adjusting({ kind: 'strength', ...footOf(feud), amount: -2, measure: 'models' }))
  feud.do({ type: 'reinforce', playerId: feud.id('Ann'), ...footOf(feud), amount: 2 })
  expect(reopened(feud).adjustments[1].change).toMatchObject({ amount: 2, cost: 0 })
})

test('a section named "constructor" gives a unit an ordinary rank', () => {
  const table = new Table('night-raid', [[unit('Masons', { category: 'constructor' })], ARMIES[1]])
  expect(reopened(table.club).rounds[0].battles[0].desk.forces[0].units[0].traits.rank).toBe(1)
})

test('a field sent with no value leaves the stored one as it is', () => {
  const feud = new Feud({ winPoints: 5 })
  feud.do({ type: 'addTerritories', names: ['Mill'] })
  feud.fight([1, 0], { 'Ann’s foot': { lost: 2 } })
  feud.do({ type: 'editRoster', playerId: feud.id('Ann'), changes: { name: 'Host' } })
  const before = reopened(feud)
  const [playerId, { unitId }] = [feud.id('Ann'), footOf(feud)]
  for (const command of [
    { type: 'changeSettings', fromRound: 1, values: { winPoints: undefined } },
    { type: 'editTerritory', territoryId: feud.land('Mill'), changes: { income: undefined } },
    { type: 'editRoster', playerId, changes: { name: undefined } },
    { type: 'editUnits', playerId, unitIds: [unitId], changes: { models: undefined } },
    { type: 'recordFates', battleId: feud.battleId(), fates: { [unitId]: { lost: undefined } } },
    { type: 'setFreeTable', ...before.freeBoard, pieces: undefined },
  ]) {
    feud.do(command)
    expect(reopened(feud)).toEqual(before)
  }
})

test('changing a battle’s table leaves the scenario that its desk copied', () => {
  const table = new Table('crossing', ARMIES)
  const { pieces } = structuredClone(table.battle.desk.script)
  const change = { kind: 'removePiece', id: pieces[0].id }
  table.club.do({ type: 'changeBoard', battleId: table.battleId, change })
  expect(table.battle.board.pieces).toEqual(pieces.slice(1))
  expect(table.battle.desk.script.pieces).toEqual(pieces)
})

describe('a piece moved with a six', () => {
  const nearTheLimit = (gap) => readyPiece('piece-1', 'ruin', [LIMITS.coordinateMm - 80 - gap, 0])
  const move = (x) => ({ role: 'attacker', pieceId: 'piece-1', by: [x, 0] })
  const put = ({ club, battleId }, piece) =>
    club.do({ type: 'changeBoard', battleId, change: { kind: 'putPiece', piece } })

  function withSixes(piece) {
    const table = new Table('encounter', ARMIES)
    put(table, piece)
    table.take('encounter.roles', {}, [6, 6, 6, 6, 1, 1, 1, 1])
    table.take('encounter.terrain', { method: 'defender' }, Array(8).fill(6))
    return table
  }

  test('may reach the limit of a coordinate, and not pass it', () => {
    const table = withSixes(nearTheLimit(100))
    expect(table.refuses('encounter.move', move(101))).toContain('the limit is 100,000')
    table.take('encounter.move', move(100))
    expect(reopened(table.club).rounds[0].battles[0].board.pieces).toEqual([nearTheLimit(0)])
  })

  test('is not flattened by rounding', () => {
    const outline = [
      [0, 0],
      [100, 0],
      [50, 0.04],
    ]
    const table = withSixes({ ...newPiece('piece-1', 'wall', []), outline })
    expect(table.try('encounter.move', move(10)).refusal.key).toBe('board.fault.flat')
  })

  test('stays where it is if taking the step back would pass the limit', () => {
    const table = withSixes(nearTheLimit(0))
    table.take('encounter.move', move(-100))
    put(table, nearTheLimit(0))
    table.club.do({ type: 'takeBack', battleId: table.battleId, keep: 2 })
    expect(reopened(table.club).rounds[0].battles[0].board.pieces).toEqual([nearTheLimit(0)])
  })
})

describe('what a command stores is bounded', () => {
  const junk = 'x'.repeat(1_000_000)

  test('a unit’s cost and text, and a list’s text', () => {
    const feud = new Feud()
    const adding = (fields) => ({
      type: 'addUnit',
      playerId: feud.id('Ann'),
      unit: unit('New', fields),
    })
    feud.do(adding({ points: 1_000_000 }))
    expect(refusalOf(feud.try(adding({ points: 1_000_001 })))).toContain('the limit is 1,000,000')
    expect(refusalOf(feud.try(adding({ options: [junk] })))).toContain('limit of 50,000')
    expect(refusalOf(feud.try(importing([unit('New', { builderId: junk })])))).toContain('50,000')
    const list = { ...listOf([]), unread: [{ line: 1, text: junk + junk }] }
    const command = { type: 'importLists', lists: [{ player: 'Ann', list }] }
    expect(refusalOf(feud.try(command))).toContain('limit of 2,000,000')
  })

  test('how deep it nests', () => {
    const warning = range(100).reduce((text) => ({ key: 'app.text', facts: { text } }), 'Deep')
    const lists = [{ player: 'Ann', list: { ...listOf([]), warnings: [warning] } }]
    expect(refusalOf(new Feud().try({ type: 'importLists', lists }))).toContain('nests deeper')
  })

  test('repeats in a set', () => {
    const feud = new Feud()
    const nights = Array(1000).fill('night')
    feud.pair()
    feud.record(1, { kind: 'scores', scores: [1, 0], routed: [1, 1, 1] })
    feud.do({ type: 'useRuleSets', ruleSets: nights })
    feud.do({ type: 'changeSettings', fromRound: 1, values: { conditions: nights } })
    expect(feud.round.battles[0].result.routed).toEqual([1])
    expect(feud.campaign.ruleSets).toEqual(['night'])
    expect(settingsAt(feud.campaign, 1).conditions).toEqual(['night'])
  })

  test('an adjustment names a unit of its army', () => {
    const feud = new Feud()
    const change = { ...feud.experienceCommand('Ann’s foot', 1).change, subjectId: 'unit-999' }
    expect(refusalOf(feud.try(adjusting(change)))).toBe('That unit is not in this army.')
  })

  test('a step keeps only the fields that it reads', () => {
    const table = new Table('crossing', ARMIES)
    const loss = { unitId: table.id('Ann’s foot'), lost: 2 }
    table.take('plain.begin', { junk })
    table.take('plain.loss', { ...loss, junk })
    expect(table.battle.desk.log.map(({ input }) => input)).toEqual([{}, loss])
    expect(table.now.field.losses).toEqual({ [loss.unitId]: 2 })
  })
})

describe('a replay', () => {
  function withTerrainRolled() {
    const table = new Table('encounter', [[general('Ney')], [general('Picton')]])
    table.take('encounter.roles', {}, [6, 6, 6, 6, 1, 1, 1, 1])
    table.take('encounter.terrain', { method: 'defender' }, [6, 6, 1, 1, 1, 1, 1, 1])
    return structuredClone(table.battle.desk)
  }

  test('takes a log with stray fields in an input, and an outcome in any order', () => {
    const desk = withTerrainRolled()
    const { account } = new RefereedBattle('encounter', desk)
    desk.log[1].input.junk = 'from an older release'
    desk.log[1].outcome = { attackerMoves: 2, defenderMoves: 0 }
    expect(new RefereedBattle('encounter', desk)).toMatchObject({ misfit: undefined, account })
  })

  test('flags a step whose dice give another outcome than the stored one, and does not apply it', () => {
    const desk = withTerrainRolled()
    desk.log[0].outcome = { attacker: 1 }
    const battle = new RefereedBattle('encounter', desk)
    expect(told(battle.misfit)).toBe(
      'Step 1 of the log is no longer valid, and is kept as it is. This step’s dice no longer give the outcome that was recorded. Take it back to go on.',
    )
    expect([battle.account, battle.field.rolesKnown]).toEqual([[], false])
  })
})
