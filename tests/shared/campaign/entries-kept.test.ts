/** What the organizer has entered outlasts whatever is done next. */
import { describe, expect, test } from 'vitest'
import { namesOn, playerIdsIn, seatsOf } from '../../../shared/campaign/model/lookup'
import { attendanceOf } from '../../../shared/campaign/rounds/attendance'
import { readyPiece } from '../../../shared/table/pieces'
import { Club, numbered } from '../../support/club'
import { listOf, Table, unit } from '../../support/desk'
import { armyOf, Feud } from '../../support/feud'

describe('between the desk and the aftermath', () => {
  function withLosses() {
    const table = new Table('rearguard', [armyOf('Ann'), armyOf('Bob')], { recovery: 'none' })
    const [foot, horse] = ['Bob’s foot', 'Bob’s horse'].map((name) => table.id(name))
    table.take('plain.begin')
    for (const unitId of [foot, horse]) table.take('plain.loss', { unitId, lost: 3 })
    const send = (command) => table.club.do({ battleId: table.battleId, ...command })
    return { table, send, foot, horse }
  }

  test('taking back a signature keeps feats and corrections, and other losses follow the desk', () => {
    const { table, send, foot, horse } = withLosses()
    table.take('battle.stop')
    table.take('battle.close', { scores: [5, 0] })
    send({ type: 'recordFates', fates: { [foot]: { lost: 7 }, [horse]: { feats: 2, best: true } } })
    send({ type: 'takeBack', keep: 3 })
    expect(table.battle.result).toBeUndefined()
    for (const unitId of [foot, horse]) table.take('plain.loss', { unitId, lost: 1 })
    table.take('battle.stop')
    table.take('battle.close', { scores: [6, 0] })
    expect(table.battle.fates).toMatchObject({
      [foot]: { lost: 7 },
      [horse]: { lost: 4, feats: 2, best: true },
    })
  })

  test('a corrected loss stands, even once the desk’s count has passed through it', () => {
    const { table, send, foot } = withLosses()
    table.take('plain.loss', { unitId: foot, lost: 2 })
    send({ type: 'recordFates', fates: { [foot]: { lost: 3 } } })
    send({ type: 'takeBack', keep: 3 })
    table.take('plain.loss', { unitId: foot, lost: 2 })
    expect(table.battle.fates[foot].lost).toBe(3)
  })

  test('a result typed in Rounds takes the losses recorded at the desk', () => {
    const { table, foot } = withLosses()
    table.club.score(1, 5, 0)
    expect(table.battle.fates[foot]).toEqual({ started: 20, lost: 3 })
  })

  test('so does an aftermath that is begun before any result', () => {
    const { table, send, foot, horse } = withLosses()
    send({ type: 'recordFates', fates: { [horse]: { feats: 1 } } })
    expect(table.battle.fates[foot].lost).toBe(3)
  })
})

describe('a round', () => {
  function paired() {
    const club = new Club(numbered(6), { budget: 1000 })
    club.pair()
    const at = (table) => club.round.battles[table - 1]
    return { club, at, send: (table, command) => club.do({ battleId: at(table).id, ...command }) }
  }

  test('paired again, it keeps a postponed table, and each table’s scenario and terrain', () => {
    const { club, at, send } = paired()
    club.record(1, { kind: 'postponed' })
    send(2, { type: 'chooseScenario', scenario: 'night-raid' })
    send(3, {
      type: 'changeBoard',
      change: { kind: 'putPiece', piece: readyPiece('piece-1', 'wood', [500, 500]) },
    })
    const [postponed, second] = [at(1), at(2).id]
    expect(club.do({ type: 'pairOthers', round: 1, afresh: true })).toContain('Table 1 stays')
    expect(at(1)).toEqual(postponed)
    expect([at(2).id === second, at(2).scenario, at(3).board.pieces.length]).toEqual([
      false,
      'night-raid',
      1,
    ])
  })

  test('a budget set by hand outlasts the round’s, a new scenario and a new opponent', () => {
    const { club, at, send } = paired()
    send(1, { type: 'setSideBudget', side: 0, budget: 1234 })
    club.do({ type: 'setRoundBudget', round: 1, budget: 1500 })
    send(1, { type: 'chooseScenario', scenario: 'rearguard' })
    send(1, { type: 'chooseScenario', scenario: 'encounter' })
    club.do({
      type: 'swapPlayers',
      round: 1,
      playerIds: [playerIdsIn(at(1))[1], playerIdsIn(at(2))[0]],
    })
    expect(at(1).sides.map(({ budget }) => budget)).toEqual([1234, 1500])
  })

  test('a player who is swapped takes their force along', () => {
    const feud = new Feud({}, ['Ann', 'Bob', 'Cy', 'Dee'])
    feud.seat(['Ann', 'Bob'], ['Cy', 'Dee'])
    const benched = [feud.unit('Ann', 'Ann’s horse').id]
    feud.do({ type: 'pickForce', battleId: feud.battleId(), playerId: feud.id('Ann'), benched })
    feud.do({ type: 'swapPlayers', round: 1, playerIds: [feud.id('Ann'), feud.id('Cy')] })
    expect(feud.round.battles[1].sides[0].seats).toMatchObject([
      { playerId: feud.id('Ann'), benched },
    ])
  })

  test('paired again, it leaves out a drop-out and seats a newcomer', () => {
    const { club } = paired()
    club.do({ type: 'setDropped', playerId: club.id('P1'), dropped: true })
    club.do({ type: 'addPlayers', names: ['P7'] })
    club.do({ type: 'pairOthers', round: 1, afresh: true })
    const seated = club.round.battles.flatMap(({ sides }) =>
      sides.flatMap((side) => namesOn(club.campaign, side)),
    )
    expect(seated.sort()).toEqual(numbered(7).slice(1))
  })

  test('a swap that gives a second bye says so', () => {
    const club = new Club(numbered(3))
    club.pair()
    const [rested] = club.round.byes
    club.score(1, 1, 0)
    club.pair()
    expect(
      club.do({ type: 'swapPlayers', round: 2, playerIds: [rested, club.round.byes[0]] }),
    ).toContain('has already had a bye')
  })
})

test('a typed total stands until it is cleared', () => {
  const club = new Club(['Ann'])
  const edit = (type, more) => club.do({ type, playerId: club.id('Ann'), ...more })
  edit('addUnit', { unit: unit('Pikes', { points: null }) })
  edit('editRoster', { changes: { points: 1500 } })
  club.edit('Ann', 'Pikes', { points: 120 })
  expect(club.roster('Ann').points).toBe(1500)
  edit('editRoster', { changes: { points: null } })
  expect(club.roster('Ann').points).toBe(120)
})

test('an imported vision index keeps the campaign’s own factions, even under the same id', () => {
  const club = new Club()
  const faction = (en) => ({ id: 'faction-1', en, fr: en, default: 'night' })
  const [shipped] = club.campaign.visionIndex
  const count = club.campaign.visionIndex.length
  club.do({ type: 'saveFaction', faction: faction('Moles') })
  club.do({
    type: 'replaceVisionIndex',
    factions: [{ ...shipped, en: 'Renamed' }, faction('Owls')],
  })
  const { visionIndex } = club.campaign
  expect(visionIndex.map(({ en }) => en)).toEqual(
    expect.arrayContaining(['Moles', 'Owls', 'Renamed']),
  )
  expect(new Set(visionIndex.map(({ id }) => id)).size).toBe(count + 2)
  expect(visionIndex).toHaveLength(count + 2)
})

test('a list kept for tonight outlasts starting over and pairing again', () => {
  const feud = new Feud({ scenario: 'encounter' })
  feud.pair()
  const first = feud.roster('Ann').id
  feud.do({
    type: 'importLists',
    lists: [{ player: 'Ann', list: listOf(armyOf('Ann')), waits: true }],
  })
  feud.do({ type: 'openDesk', battleId: feud.battleId() })
  feud.do({ type: 'takeBack', battleId: feud.battleId(), keep: null })
  feud.do({ type: 'pairOthers', round: 1, afresh: true })
  expect(seatsOf(feud.round.battles[0]).map(({ rosterId }) => rosterId)).toContain(first)
})

test('a budget set by hand follows its player, and outlasts a round’s budget that passes through it', () => {
  const feud = new Feud({}, ['Ann', 'Bob', 'Cy', 'Dee'])
  feud.seat(['Ann', 'Bob'], ['Cy', 'Dee'])
  feud.do({ type: 'setSideBudget', battleId: feud.battleId(), side: 0, budget: 1500 })
  feud.do({ type: 'swapPlayers', round: 1, playerIds: [feud.id('Ann'), feud.id('Cy')] })
  for (const budget of [1500, 1200]) feud.do({ type: 'setRoundBudget', round: 1, budget })
  expect(feud.round.battles.flatMap(({ sides }) => sides.map(({ budget }) => budget))).toEqual([
    1200, 1200, 1500, 1200,
  ])
})

test('attendance is kept in the campaign until its round is paired', () => {
  const feud = new Feud({}, ['Ann', 'Bob', 'Cy'])
  feud.do({ type: 'markAbsent', playerId: feud.id('Cy'), absent: true })
  expect(attendanceOf(feud.campaign).absent).toEqual([feud.id('Cy')])
  feud.pair()
  expect(attendanceOf(feud.campaign).absent).toEqual([])
})
