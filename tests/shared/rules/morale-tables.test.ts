import { expect, test } from 'vitest'
import { askRules } from '../../../shared/battle/ask-rules'
import { traitOf } from '../../../shared/battle/rule-sets'
import { contextFor } from '../../../shared/campaign/model/traits'
import { DEFAULT_TABLES } from '../../../shared/rules/morale/tables'
import { readTablesFile, writeTablesFile } from '../../../shared/rules/morale/tables-file'
import { Club } from '../../support/club'
import { listOf, unit } from '../../support/desk'
import { refusalOf, valueOf } from '../../support/results'

const ask = (input, rest) => askRules({ procedure: 'morale.test', input, ...rest })
const outcome = (input, die) => valueOf(ask(input, { dice: [die] })).outcome
const odds = (input) =>
  Object.fromEntries(
    valueOf(ask(input, { odds: true })).odds.map((it) => [it.outcome.result, it.p]),
  )
const bytes = (text) => new TextEncoder().encode(text)

function altered(change) {
  const tables = structuredClone(DEFAULT_TABLES)
  change(tables)
  return tables
}

test('the worked morale case: only the best leader counts', () => {
  const input = { test: 'morale', quality: 'line', strength: 3, modifiers: [-2], leaders: [1, 2] }
  expect(outcome(input, 2)).toEqual({ box: 3, zone: 'orange', result: 'flee' })
  expect(odds(input)).toEqual({ hold: '1/3', 'fall-back': '1/3', flee: '1/6', rout: '1/6' })
})

test('the worked action case: a PA is worth two boxes', () => {
  const input = { test: 'square', quality: 'militia', strength: 4, activationPoints: 1 }
  expect(outcome(input, 3)).toEqual({ box: 6, zone: 'yellow', result: 'pass' })
  expect(odds(input)).toEqual({ pass: '2/3', fail: '1/3' })
})

test.each([
  ['elite', 'ROYYGGGGGG'],
  ['line', 'RROOYYGGGG'],
  ['militia', 'RRROOYYYGG'],
])('the zones of %s, from box 1', (quality, zones) => {
  const found = [...zones].map((_, at) => outcome({ quality, strength: at + 1 }, 1).zone[0])
  expect(found.join('').toUpperCase()).toBe(zones)
})

test.each([
  [7, 2, 'fall-back hold hold hold hold hold'],
  [5, 3, 'flee fall-back hold hold hold hold'],
  [3, 5, 'rout flee fall-back fall-back hold hold'],
  [1, 6, 'rout rout flee flee fall-back hold'],
])('a line unit of %i PF passes on %i, and its morale reads %s', (strength, needs, row) => {
  const faces = [1, 2, 3, 4, 5, 6]
  expect(faces.map((die) => outcome({ strength }, die).result).join(' ')).toBe(row)
  expect(faces.find((die) => outcome({ test: 'evade', strength }, die).result === 'pass')).toBe(
    needs,
  )
})

test('the box is not clamped to the track', () => {
  expect(outcome({ strength: 1, modifiers: [-2, -1] }, 6)).toMatchObject({ box: -2, zone: 'red' })
})

test('an unknown quality, or a unit with no PF, is refused', () => {
  expect(refusalOf(ask({ quality: 'guard', strength: 3 }))).toBe(
    'quality: “guard” is not one of: elite, line, militia.',
  )
  expect(refusalOf(ask({ strength: 0 }))).toContain('strength: 0 is too small')
})

const CLUB_TABLES = altered((tables) => {
  tables.qualities.push({
    id: 'quality-1',
    name: 'Old Guard',
    from: { green: 3, yellow: 2, orange: 1 },
  })
  tables.morale.green[0] = 'hold'
})

test('a club’s own tables survive export and import, and decide the test', () => {
  const tables = valueOf(readTablesFile(bytes(writeTablesFile(CLUB_TABLES))))
  expect(tables).toEqual(CLUB_TABLES)
  expect(odds({ quality: 'quality-1', strength: 3, tables })).toEqual({ hold: '1/1' })
})

test('a list’s own word for a quality finds the club’s, and a lost one falls to the middle', () => {
  const club = new Club([], { moraleTables: CLUB_TABLES })
  const units = ['old guard', 'Élite', 'Recrues'].map((quality) => unit(quality, { quality }))
  club.do({ type: 'importLists', lists: [{ player: 'Ann', list: listOf(units) }] })
  const qualities = () =>
    club
      .roster('Ann')
      .units.map((each) => traitOf(each, 'quality', contextFor(club.campaign, club.roster('Ann'))))
  expect(qualities()).toEqual(['quality-1', 'elite', 'militia'])
  const moraleTables = altered((tables) => tables.qualities.pop())
  club.do({ type: 'changeSettings', fromRound: 1, values: { moraleTables } })
  expect(qualities()).toEqual(['elite', 'elite', 'line'])
})

test.each([
  [(it) => it.morale.orange.pop(), 'a 6 in the orange zone has no result'],
  [(it) => (it.morale.red[2] = null), 'a 3 in the red zone has no result'],
  [(it) => delete it.morale.green, 'a 1 in the green zone has no result'],
  [(it) => delete it.action.yellow, 'no die is given for an action in the yellow zone'],
  [(it) => delete it.qualities[1].from.yellow, 'for Line, the yellow zone has no first box'],
  [
    (it) => (it.qualities[1].from.yellow = 7),
    'Zones overlap for Line: yellow would start at box 7',
  ],
  [
    (it) => (it.qualities[0].from.orange = 4),
    'orange would start at box 4, but yellow has every box from 3',
  ],
  [(it) => (it.modifiers[1].id = 'cover'), 'The id “cover” is used twice'],
  [(it) => (it.morale.red[0] = 'panic'), 'morale.red[0]: “panic” is not one of'],
  [(it) => (it.version = 2), 'a newer Bivouac'],
  [(it) => delete it.qualities, 'not a set of morale tables'],
])('a faulty file is refused with its cause (%#)', (change, cause) => {
  expect(refusalOf(readTablesFile(bytes(JSON.stringify(altered(change)))))).toContain(cause)
})

test('the settings refuse a hole or an overlap too', () => {
  const refusal = (change) =>
    refusalOf(
      new Club().try({
        type: 'changeSettings',
        fromRound: 1,
        values: { moraleTables: altered(change) },
      }),
    )
  expect(refusal((it) => it.morale.red.pop())).toContain('a 6 in the red zone has no result')
  expect(refusal((it) => (it.qualities[2].from.green = 5))).toContain('Zones overlap for Militia')
})

test('with no die, the test says how many it wants', () => {
  expect(refusalOf(ask({ strength: 3 }))).toBe('This roll needs 1 die, and was given 0.')
})
