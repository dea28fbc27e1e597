import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { randomTerrain } from '../../../shared/rules/encounter/layout'
import { deploymentOrder } from '../../../shared/rules/field'
import { general, Table, unit } from '../../support/desk'

const skirmishers = (name, ...keywords) => unit(name, { keywords: ['Skirmishers', ...keywords] })
const ANN = [
  general('Queen'),
  unit('Pikes', { points: 301 }),
  unit('Bows'),
  skirmishers('Hussars', 'Cavalry'),
]
const BOB = [
  general('King'),
  unit('Spears', { points: 900 }),
  unit('Axes'),
  skirmishers('Slings'),
  skirmishers('Darts'),
]

/** `hits` sixes, then ones. */
const pool = (size, hits) => Array.from({ length: size }, (_, die) => (die < hits ? 6 : 1))

/** Ann has won the attack, and the command roll is due. */
function mustered(settings) {
  const table = new Table('encounter', [ANN, BOB], settings)
  table.take('encounter.roles', {}, [...pool(4, 1), ...pool(4, 0)])
  table.take('encounter.terrain', { method: 'random' })
  return Object.assign(table, {
    pick: (name) => table.take('encounter.pick', { unitId: table.id(name) }),
    lose: (name, lost) => table.take('encounter.loss', { unitId: table.id(name), lost }),
  })
}

/** In the attacker's first turn, with some of the defender's units in reserve. */
function underWay(ending, reserves = [], settings = {}) {
  const table = mustered(settings)
  table.take('encounter.command', {}, [...pool(8, 0), ...pool(8, reserves.length)])
  reserves.forEach(table.pick)
  table.take('encounter.deploy')
  table.take('encounter.skirmish', {}, [1, 1])
  table.take('encounter.length', { ending, turns: 2 })
  return table
}

describe('before the battle', () => {
  test('the budget is rolled only where the campaign says so', () => {
    expect(new Table('encounter', [ANN, BOB]).refuses('encounter.budget', {}, [1, 4])).toContain(
      'out of turn',
    )
    const table = new Table('encounter', [ANN, BOB], { encounterBudgetRoll: true })
    expect(table.take('encounter.budget', {}, [1, 4])).toBe(
      'Budget roll, 4 against 1. The budget of Bob rises to 1100.',
    )
  })

  test('whoever has more hits attacks, and the terrain dice follow the method', () => {
    const table = new Table('encounter', [ANN, BOB])
    expect(table.take('encounter.roles', {}, [...pool(4, 1), ...pool(4, 3)])).toBe(
      'By 3 hits to 1, the attack goes to Bob.',
    )
    expect(table.refuses('encounter.terrain', { method: 'mutual' }, pool(8, 2))).toContain(
      'needs 16 dice',
    )
    expect(table.take('encounter.terrain', { method: 'defender' }, pool(8, 2))).toBe(
      'The terrain is placed by Ann, and the choice of edge goes to Bob. Bob may move 2 pieces up to 30 cm.',
    )
  })

  test('the loser of the command roll picks the first reserve, the winner the next', () => {
    const table = mustered()
    expect(table.take('encounter.command', {}, [...pool(8, 1), ...pool(8, 4)])).toContain(
      'Bob must hold 3 units',
    )
    expect(table.refuses('encounter.pick', { unitId: table.id('Pikes') })).toContain(
      'Pikes cannot be sent',
    )
    expect(
      ['Axes', 'Spears', 'Darts'].map(table.pick).map((text) => /by (\w+)/.exec(text)[1]),
    ).toEqual(['Bob', 'Ann', 'Bob'])
    expect(table.now.state.phase).toBe('deployment')
  })

  test('no more units go to the reserve than there are', () => {
    expect(mustered().take('encounter.command', {}, [...pool(8, 8), ...pool(8, 0)])).toContain(
      'Ann must hold 4 units',
    )
  })

  test('units deploy by fours, the defender first', () => {
    const order = deploymentOrder('defender', { defender: 9, attacker: 6 }, 4)
    expect(order.map(({ role, count }) => role[0] + count)).toEqual(['d4', 'a4', 'd4', 'a2', 'd1'])
  })

  test('an attacker who wins the skirmish sends defending skirmishers, and no others, to the reserve', () => {
    const table = mustered()
    table.take('encounter.command', {}, pool(16, 0))
    table.take('encounter.deploy')
    expect(table.take('encounter.skirmish', {}, [3, 4])).toContain(
      'Bob must send 1 skirmisher unit',
    )
    expect(table.refuses('encounter.pick', { unitId: table.id('Axes') })).toContain(
      'cannot be sent',
    )
    table.pick('Slings')
    expect(table.now.state.phase).toBe('length')
  })

  test('random terrain lies between the deployment zones, and no two pieces meet', () => {
    const boxOf = ({ outline }) =>
      [0, 1]
        .map((axis) => outline.map((point) => point[axis]))
        .map((it) => [Math.min(...it), Math.max(...it)])
    const apart = (a, b) =>
      [0, 1].some((axis) => a[axis][1] < b[axis][0] || b[axis][1] < a[axis][0])
    const property = fc.property(fc.string(), (seed) => {
      const boxes = randomTerrain(seed).map(boxOf)
      expect(boxes.length).toBeGreaterThanOrEqual(4)
      expect(
        boxes.every(
          ([[left, right], [top, bottom]]) =>
            left > 0 && right < 1800 && top > 150 && bottom < 1050,
        ),
      ).toBe(true)
      expect(boxes.every((a) => boxes.every((b) => a === b || apart(a, b)))).toBe(true)
    })
    fc.assert(property)
  })
})

describe('the turns', () => {
  test('each reserve rolls at the end of its owner’s turn, and holds its ground for one enemy turn', () => {
    const table = underWay('rout', ['Spears', 'Axes'])
    expect(table.refuses('encounter.loss', { unitId: table.id('Axes'), lost: 1 })).toContain(
      'not on the table',
    )
    expect(table.take('encounter.endTurn')).toContain('Turn 1: Bob to play')
    table.take('encounter.endTurn')
    expect(table.take('encounter.reserve', {}, [2])).toBe(
      'Spears: late, and rolls again next turn.',
    )
    expect(table.take('encounter.reserve', {}, [3])).toMatch(
      /^Axes: arrives. The opponent places it.*Turn 2: Ann/,
    )
    expect(table.lose('Axes', 1)).toContain('cannot be pushed back')
    table.take('encounter.endTurn')
    expect(table.lose('Axes', 1)).not.toContain('pushed back')
    table.take('encounter.endTurn')
    expect(table.take('encounter.reserve', {}, [5])).toContain(
      'Spears: arrives, and its owner places it',
    )
  })

  const fullTurn = (table) => [1, 2].map(() => table.take('encounter.endTurn')).join(' ')

  test('the clock is rolled after each of the defender’s turns, and ends the battle at 24', () => {
    const table = underWay('clock')
    for (const die of [6, 6, 6, 5]) {
      fullTurn(table)
      table.take('encounter.clock', {}, [die])
    }
    expect(table.refereed.tally.ending).toBeUndefined()
    fullTurn(table)
    expect(table.take('encounter.clock', {}, [1])).toBe(
      'The clock: 23 + 1 = 24 of 24. The clock has reached 24, which ends the battle.',
    )
  })

  test('an agreed number of turns ends it after the defender’s last', () => {
    const table = underWay('turns')
    expect(fullTurn(table)).toContain('Turn 2')
    expect(fullTurn(table)).toContain('ends after 2 turns')
  })

  test('a side scores what it destroyed, and half for a unit down to a third', () => {
    const table = underWay('rout')
    table.lose('Pikes', 3)
    expect(table.refereed.tally.scores).toEqual([0, 0])
    table.lose('Pikes', 1)
    table.lose('Axes', 6)
    expect(table.refereed.tally.scores).toEqual([100, 150])
  })

  test('an army routs on losing half its units', () => {
    const table = underWay('clock')
    for (const name of ['Axes', 'Slings']) expect(table.lose(name, 6)).not.toContain('routs')
    expect(table.lose('Darts', 6)).toContain('has lost 3 units of 5, and routs')
  })

  test('or its general, and then at best draws', () => {
    const table = underWay('clock')
    table.lose('Spears', 6)
    expect(table.lose('Queen', 1)).toContain('has lost its general')
    table.take('battle.close', { scores: table.refereed.tally.scores })
    expect(table.battle.result).toEqual({ kind: 'scores', scores: [900, 100], routed: [0] })
    expect(table.club.points()).toEqual({ Ann: 1, Bob: 1 })
  })
})
