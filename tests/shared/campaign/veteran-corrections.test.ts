/** What an organizer does next with veterans: a change of mind, a late roll, a list sent twice. */
import { expect, test } from 'vitest'
import { forceFromLists } from '../../../shared/campaign/armies/force-from-list'
import { reservesOf } from '../../../shared/campaign/armies/veterans'
import { listOf, unit } from '../../support/desk'
import { armyOf } from '../../support/feud'
import { refusalOf, valueOf } from '../../support/results'
import {
  ABILITIES,
  act,
  atWill,
  feudUnder,
  FOOT,
  gain,
  HORSE,
  mark,
  WIN,
  XP,
  xp,
} from '../../support/veterans'

const tableOf = (id, ...rows) => ({ id, name: id, of: 'unit', dice: 'D6', rows })
const onFleeing = (table) => ({ on: 'unit', if: { status: 'fled' }, then: [{ roll: table }] })
const FLED = { [FOOT]: { status: 'fled' } }
const GROWTH = [
  { on: 'unit', then: gain(4) },
  { on: 'list', if: { grewBy: 5 }, then: gain(-2) },
]

function enlist(feud, sizes) {
  const units = armyOf('Ann')
    .map((it) => ({ ...it, models: sizes[it.name] ?? it.models }))
    .filter(({ models }) => models > 0)
  feud.do({ type: 'importLists', lists: [{ player: 'Ann', list: listOf(units) }] })
}

test('a mark that was chosen to be lost comes back with the roll that cost it', () => {
  const setbacks = tableOf('setbacks', {
    from: 1,
    name: 'Shaken',
    then: [{ removeMarks: 'abilities', most: 1 }],
  })
  const feud = feudUnder({ tables: [ABILITIES, setbacks], rules: [onFleeing('setbacks')] })
  for (const name of ['Swift', 'Stubborn']) mark(feud, FOOT, name)
  feud.fight(WIN, FLED)
  feud.roll(FOOT, 'setbacks', [1])
  const [{ id: markId, name }] = feud.veteran(FOOT).marks
  feud.do({
    type: 'adjust',
    change: { kind: 'unmark', ...feud.subject(FOOT), markId, name, chosen: true },
  })
  expect(feud.marks(FOOT)).toEqual(['Stubborn'])
  feud.do({ type: 'removeRoll', id: feud.campaign.rolls[0].id })
  expect(feud.marks(FOOT)).toEqual(['Swift', 'Stubborn'])
})

test('a list sent again, or edited, changes no roll made since', () => {
  const resent = feudUnder({ tables: [ABILITIES], rules: GROWTH })
  resent.fight(WIN)
  enlist(resent, { [FOOT]: 25 })
  atWill(resent, FOOT, 'abilities', [2])
  enlist(resent, { [FOOT]: 25, [HORSE]: 11 })
  expect([resent.marks(FOOT), xp(resent, FOOT)]).toEqual([[], 2])

  const edited = feudUnder({ tables: [ABILITIES], rules: GROWTH })
  edited.fight(WIN)
  edited.edit('Ann', HORSE, { points: 310 })
  atWill(edited, FOOT, 'abilities', [2])
  edited.edit('Ann', FOOT, { models: 25 })
  expect(edited.marks(FOOT)).toEqual(['Swift'])
})

test('a unit that skips a list is compared with the last one that had it, and comes out of retirement', () => {
  const feud = feudUnder({ rules: GROWTH })
  feud.fight(WIN)
  const horse = feud.subject(HORSE)
  enlist(feud, { [HORSE]: 0 })
  feud.do({ type: 'retireUnit', ...horse, retired: true })
  feud.fight(WIN)
  enlist(feud, { [HORSE]: 20 })
  expect(xp(feud, HORSE)).toBe(2)
  enlist(feud, { [HORSE]: 0 })
  expect(reservesOf(feud.campaign, feud.army('Ann'))).toMatchObject([{ retired: false }])
})

test('a correction looks the dice up on the table that they were rolled on', () => {
  const feud = feudUnder({
    tables: [ABILITIES],
    rules: [{ on: 'unit', then: gain(1, { per: 'feat' }) }],
  })
  feud.fight(WIN, { [FOOT]: { feats: 3 } })
  atWill(feud, HORSE, 'abilities', [1])
  const { id, ...table } = {
    ...ABILITIES,
    rows: [ABILITIES.rows[0], { from: 4, name: 'Bold', mark: true }],
  }
  feud.do({ type: 'setTable', fromRound: 2, id, table })
  atWill(feud, FOOT, 'abilities', [2])
  feud.do(feud.fatesCommand({ [FOOT]: { feats: 4 } }))
  expect(feud.marks(FOOT)).toEqual(['Bold'])
})

test('a threshold is met between two games of one round', () => {
  const rules = [
    { on: 'unit', if: { mark: 'Blooded' }, then: gain(10) },
    { on: 'unit', then: gain(1) },
    { on: 'veteran', if: { atLeast: { track: 'xp', value: 1 } }, then: [{ giveMark: 'Blooded' }] },
  ]
  const feud = feudUnder({ rules, settings: { pairing: 'free' } })
  for (const table of [1, 2]) {
    feud.do({ type: 'recordGame', sides: [[feud.id('Ann')], [feud.id('Bob')]], scores: WIN })
    feud.do({ type: 'recordFates', battleId: feud.battleId(1, table), fates: {} })
  }
  expect(xp(feud, FOOT)).toBe(12)
})

test('a typed mark keeps its worth when its table is edited or removed', () => {
  const { id, ...table } = { ...ABILITIES, counts: { track: 'xp', value: 2 } }
  const feud = feudUnder({ tables: [{ id, ...table }] })
  feud.fight(WIN)
  mark(feud, FOOT, 'Swift')
  feud.fight(WIN)
  feud.do({
    type: 'setTable',
    fromRound: 3,
    id,
    table: { ...table, counts: { track: 'xp', value: 5 } },
  })
  expect(xp(feud, FOOT)).toBe(2)
  feud.do({ type: 'removeTable', id })
  expect(xp(feud, FOOT)).toBe(2)
})

test('the first roll of a chain can be typed again, and the second stands', () => {
  const tables = [
    tableOf('fate', { from: 1, name: 'Scarred', then: [{ roll: 'wounds' }] }),
    tableOf('wounds', { from: 1, name: 'Lamed', mark: true }),
  ]
  const feud = feudUnder({ tables, rules: [onFleeing('fate')] })
  feud.fight(WIN, FLED)
  feud.roll(FOOT, 'fate', [1])
  feud.roll(FOOT, 'wounds', [1])
  feud.do({ type: 'removeRoll', id: feud.campaign.rolls[0].id })
  feud.roll(FOOT, 'fate', [2])
  expect([feud.marks(FOOT), feud.owed('Ann'), feud.misfits()]).toEqual([['Lamed'], [], []])
})

test('an army reaches a threshold once, whoever leads it', () => {
  const rules = [
    { on: 'game', then: [{ add: 2, to: 'goals' }] },
    { on: 'game', if: { reached: { track: 'goals', value: 2 } }, then: [{ giveMark: 'Mission' }] },
  ]
  const feud = feudUnder({ tracks: [XP, { id: 'goals', name: 'Goals', of: 'army' }], rules })
  feud.fight(WIN)
  feud.do({ type: 'handArmyOver', playerId: feud.id('Ann'), heir: 'Cy' })
  feud.play(['Cy', 9, 'Bob', 1])
  expect(feud.marks('Cy')).toEqual(['Mission'])
})

test('a late roll has the bonus of its own round', () => {
  const feud = feudUnder({
    tables: [ABILITIES],
    rules: [{ on: 'unit', then: gain(3) }, onFleeing('abilities')],
  })
  feud.fight(WIN, FLED)
  feud.fight(WIN)
  feud.roll(FOOT, 'abilities', [2])
  expect(feud.campaign.rolls).toMatchObject([{ plus: 3, mark: { name: 'Nothing' } }])
})

test('a death rolled late flags the games since, and closes the unit’s actions', () => {
  const feud = feudUnder({
    tables: [tableOf('fate', { from: 1, name: 'Dead', then: [{ die: true }] })],
    rules: [onFleeing('fate')],
    actions: [{ name: 'Drill', of: 'unit', then: gain(1) }],
  })
  feud.fight(WIN, FLED)
  feud.fight(WIN)
  feud.roll(FOOT, 'fate', [1])
  expect(feud.misfits()).toEqual([
    'Round 2, table 1: Ann’s foot took the field, but had died before.',
  ])
  expect(refusalOf(act(feud, FOOT))).toContain('Drill')
})

test('a game’s list may name a unit by its number among namesakes', () => {
  const pool = ['a', 'b'].map((id) => unit('Riders', { id }))
  expect(valueOf(forceFromLists(pool, [listOf([unit('Riders 2')])]))).toEqual({
    benched: ['a'],
    strangers: [],
  })
})
