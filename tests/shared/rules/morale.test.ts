import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { RefereedBattle } from '../../../shared/battle/battle'
import { sum } from '../../../shared/core/lists'
import { everyUnit, strengthLeft, unitOf } from '../../../shared/rules/field'
import { actionsOpenTo, THREATS } from '../../../shared/rules/morale/defensive-fire'
import { MORALE } from '../../../shared/rules/morale/morale'
import { ACTIONS } from '../../../shared/rules/morale/procedures'
import { boxesLost, MARKERS, pointsLeft } from '../../../shared/rules/morale/state'
import { FORMATIONS } from '../../../shared/rules/morale/traits'
import { general, Table, unit } from '../../support/desk'
import { told } from '../../support/results'

const FIRST = { brigade: 'First' }
const troop = (name, keywords, fields) =>
  unit(name, { keywords: [keywords], quality: 'line', strengthPoints: 8, ...fields })

const ANN = [
  general('Marshal'),
  unit('Brigadier', { models: 1, character: true, activationPoints: 1, chain: FIRST }),
  troop('Foot', 'Infantry', { chain: FIRST }),
  troop('Voltigeurs', 'Light infantry', { chain: FIRST, formation: 'Ordre dispersé' }),
  troop('Partisans', 'Irregular infantry'),
  troop('Hussars', 'Cavalry'),
  troop('Guns', 'Artillery'),
]
const BOB = [general('Prince'), ...['A', 'B', 'C'].map((name) => troop(name, 'Infantry'))]

/** An Encounter in its first turn, with nobody in reserve. */
class Tracks extends Table {
  constructor(settings = {}) {
    super('encounter', [ANN, BOB], settings, (club, battleId) =>
      club.do({ type: 'chooseConditions', battleId, conditions: ['morale'] }),
    )
    this.take('encounter.roles', {}, [6, 6, 6, 6, 1, 1, 1, 1])
    this.take('encounter.terrain', { method: 'random' })
    this.take('encounter.command', {}, Array(16).fill(1))
    this.take('encounter.deploy')
    this.take('encounter.skirmish')
    this.take('encounter.length', { ending: 'rout', turns: 6 })
  }

  get morale() {
    return this.refereed.under(MORALE)
  }

  of(name) {
    return this.morale.state.bearings[this.id(name)]
  }

  left(name) {
    return strengthLeft(this.morale.field, unitOf(this.morale.field, this.id(name)))
  }

  points(name) {
    return pointsLeft(this.morale, unitOf(this.morale.field, this.id(name)))
  }

  marks(name) {
    return this.refereed.marksOn(unitOf(this.morale.field, this.id(name))).map(told)
  }

  lose(name, lost) {
    return this.take('encounter.loss', { unitId: this.id(name), lost })
  }

  /** A loss of 1 PF or more, then its test. */
  suffer(name, die, { lost = 1, ...input } = {}) {
    this.lose(name, lost)
    return this.take('morale.test', { unitId: this.id(name), ...input }, [die])
  }

  action(name, action, input = {}) {
    return { unitId: this.id(name), action, threat: 'frontalCavalry', ...input }
  }

  open(name, threat) {
    return actionsOpenTo(this.morale, unitOf(this.morale.field, this.id(name)), threat)
  }

  rally(name, by = 'Marshal') {
    return { unitId: this.id(name), generalId: this.id(by) }
  }

  endTurn() {
    this.take('encounter.endTurn')
    return this.take('encounter.endTurn')
  }
}

// From 8 PF, a line unit that loses these is in that zone, where these dice give each result.
const FALLS_BACK = [1, { lost: 1 }]
const FLEES = [1, { lost: 2 }]
const ROUTS = [1, { lost: 4 }]
const also = ([die, input], more) => [die, { ...input, ...more }]

describe('taking a test', () => {
  test('modifiers move from the last open box, whose zone picks the row; nothing is crossed off', () => {
    const table = new Tracks()
    expect(table.suffer('Foot', 2, { lost: 3, modifiers: ['flank', 'supported'] })).toContain(
      'Foot, morale: Flees. 5 PF − 1 (modifiers) = box 4, orange zone.',
    )
    expect(table.left('Foot')).toBe(5)
  })

  test('one leader counts: + 1, or + 2 for the commander-in-chief, and at no cost', () => {
    const table = new Tracks()
    expect(table.suffer('Foot', 6, { leaderId: table.id('Brigadier') })).toContain(
      '7 PF + 1 (leader) = box 8',
    )
    expect(table.suffer('Foot', 6, { leaderId: table.id('Marshal') })).toContain('= box 8')
    expect([table.points('Brigadier'), table.points('Marshal')]).toEqual([1, 3])
    table.lose('Foot', 1)
    expect(
      table.refuses('morale.test', { unitId: table.id('Foot'), leaderId: table.id('Prince') }, [6]),
    ).toBe('That general is not on the table in the army of Foot.')
  })

  test('a PA is worth 2 PF, on morale as on an action', () => {
    const table = new Tracks()
    const spend = { generalId: table.id('Marshal'), points: 1 }
    expect(table.suffer('Foot', 2, { lost: 3, spend })).toContain(
      'Holds. 5 PF + 2 (PA) = box 7, green zone. Marshal spends 1 PA, and has 2 left.',
    )
    expect(table.take('morale.action', table.action('Foot', 'square', { spend }), [2])).toContain(
      'Passes. 5 PF + 2 (PA) = box 7',
    )
    expect(table.points('Marshal')).toBe(1)
  })

  test('PA that a general lacks are refused, and so is a second unless the campaign allows it', () => {
    const spending = (table, name, points) => ({
      unitId: table.id('Foot'),
      spend: { generalId: table.id(name), points },
    })
    const strict = new Tracks()
    strict.lose('Foot', 1)
    expect(strict.refuses('morale.test', spending(strict, 'Brigadier', 2), [6])).toBe(
      'Brigadier cannot spend 2 PA, with 1 left this turn.',
    )
    expect(strict.refuses('morale.test', spending(strict, 'Marshal', 2), [6])).toBe(
      'A test takes at most 1 PA.',
    )
    const lavish = new Tracks({ moralePointsPerTest: 3 })
    lavish.lose('Foot', 1)
    expect(lavish.take('morale.test', spending(lavish, 'Marshal', 3), [6])).toContain('box 13')
  })

  test('a fallen general leads nobody', () => {
    const table = new Tracks()
    table.suffer('Foot', ...FALLS_BACK)
    expect(table.lose('Brigadier', 1)).toBe('Brigadier: destroyed.')
    expect(table.refuses('morale.rally', table.rally('Foot', 'Brigadier'))).toContain(
      'not on the table',
    )
  })
})

describe('defensive fire', () => {
  test.each([
    ['Foot', 'frontalCavalry', ['square', 'evade']],
    ['Foot', 'cavalry', ['square', 'evade']],
    ['Foot', 'infantry', ['evade']],
    ['Partisans', 'frontalCavalry', ['evade']],
    ['Voltigeurs', 'infantry', ['evade', 'skirmish']],
    ['Hussars', 'frontalCavalry', ['counter-charge', 'evade']],
    ['Hussars', 'cavalry', ['evade']],
    ['Hussars', 'infantry', ['evade']],
    ['Guns', 'frontalCavalry', []],
  ])('%s, charged by %s, may try %j', (name, threat, actions) => {
    expect(new Tracks().open(name, threat)).toEqual(actions)
  })

  test.each([
    ['Partisans', 'square', 'frontalCavalry', 'is not regular infantry'],
    ['Foot', 'square', 'infantry', 'only against cavalry'],
    ['Foot', 'counter-charge', 'frontalCavalry', 'is not cavalry'],
    ['Hussars', 'counter-charge', 'cavalry', 'frontal zone of control'],
    ['Guns', 'evade', 'infantry', 'neither infantry nor cavalry'],
    ['Foot', 'skirmish', 'infantry', 'not a light unit'],
    ['Marshal', 'evade', 'infantry', 'has no strength track'],
  ])('%s is refused %s against %s', (name, action, threat, cause) => {
    const table = new Tracks()
    expect(table.refuses('morale.action', table.action(name, action, { threat }), [6])).toContain(
      cause,
    )
  })

  test('a posture is only taken on a passed test, and there is one try a turn', () => {
    const table = new Tracks()
    const square = table.action('Foot', 'square')
    expect(table.take('morale.action', square, [1])).toContain('receives the charge as it stands')
    expect([table.of('Foot').formation, table.marks('Foot')]).toEqual(['line', []])
    expect(table.refuses('morale.action', square, [6])).toContain('already tried')
    table.endTurn()
    expect(table.open('Foot', 'cavalry')).toContain('square')
  })

  test.each(['square', 'mass'])('a unit that forms %s does not fire that turn', (square) => {
    const table = new Tracks()
    table.take('morale.action', table.action('Foot', 'square', { square }), [2])
    expect([table.of('Foot').formation, table.marks('Foot')]).toEqual([square, ['No fire']])
    table.endTurn()
    expect([table.of('Foot').formation, table.marks('Foot')]).toEqual([square, []])
  })

  test('a counter-charge shares the gap, waits for the melee phase, and uses up the move', () => {
    const table = new Tracks()
    expect(table.take('morale.action', table.action('Hussars', 'counter-charge'), [2])).toContain(
      'Each unit covers half the gap. They fight in the melee phase',
    )
    expect(table.marks('Hussars')).toEqual(['Melee', 'Has moved'])
  })

  test.each([
    ['backsTurned', 'as far as the terrain allows, backs turned'],
    ['facing', 'half a move, facing the enemy'],
  ])('an evasion (%s) uses up the move', (evasion, move) => {
    const table = new Tracks()
    expect(table.take('morale.action', table.action('Foot', 'evade', { evasion }), [2])).toContain(
      move,
    )
    expect(
      table.refuses('morale.formation', { unitId: table.id('Foot'), formation: 'column' }),
    ).toBe('Foot has used its move this turn.')
  })

  test('light units fire at half effect, then give half a move facing the enemy', () => {
    const table = new Tracks()
    expect(table.take('morale.action', table.action('Voltigeurs', 'skirmish'), [2])).toContain(
      'half effect (one column right), then gives half a move, facing',
    )
  })
})

describe('disorder', () => {
  test('any loss disorders a unit and calls for a test, which holds up the turn', () => {
    const table = new Tracks()
    const column = { unitId: table.id('Foot'), formation: 'column' }
    expect(table.refuses('morale.test', column, [6])).toContain('out of turn')
    expect(table.lose('Foot', 1)).toBe(
      'Foot: 1 PF lost, 7 left. It is disordered, and must test morale.',
    )
    expect(table.refuses('morale.formation', column)).toContain('is disordered')
    expect(table.refuses('encounter.endTurn')).toContain('out of turn')
    table.lose('Foot', 1)
    expect(table.morale.state.testsDue).toHaveLength(1)
    expect(table.take('morale.test', column, [3])).toContain('in order again')
    table.take('morale.formation', column)
    expect(table.of('Foot').formation).toBe('column')
  })

  test('with no PF left a unit is removed, and takes no test', () => {
    const table = new Tracks()
    table.lose('Foot', 3)
    expect(table.refuses('encounter.loss', { unitId: table.id('Foot'), lost: 6 })).toBe(
      'Foot cannot lose 6: it has 5 PF left.',
    )
    expect(table.lose('Foot', 5)).toBe('Foot: destroyed.')
    expect(table.refereed.heldUpBy).toBeUndefined()
  })

  test.each([
    ['falls back', FALLS_BACK, 'half a move, in the same formation and facing', ['D1'], 'open'],
    [
      'flees',
      FLEES,
      'a full move away from the enemy, in the same formation',
      ['D2', 'D1'],
      'open',
    ],
  ])('a unit that %s is marked for its turns, at no PA', (_, blow, move, markers, formation) => {
    const table = new Tracks()
    expect(table.suffer('Voltigeurs', ...blow)).toContain(move)
    expect([table.of('Voltigeurs').formation, table.points('Marshal')]).toEqual([formation, 3])
    for (const marker of markers) {
      expect(table.marks('Voltigeurs')).toEqual([marker])
      table.endTurn()
    }
    expect(table.marks('Voltigeurs')).toEqual([])
  })

  test('a router runs in column toward the edge every turn, and tests no more', () => {
    const table = new Tracks()
    expect(table.suffer('Foot', ...ROUTS)).toContain('toward the table edge, in column')
    for (let turn = 0; turn < 3; turn++) expect(table.endTurn()).toContain('Foot: keeps routing')
    expect(table.of('Foot')).toMatchObject({ marker: 'rout', formation: 'column' })
    expect(table.lose('Foot', 1)).toContain('does not test')
    expect(table.open('Foot', 'infantry')).toEqual([])
  })

  test('the malus for disorder is for a marker held before the loss, and markers do not add up', () => {
    const table = new Tracks()
    expect(table.suffer('Foot', ...FLEES)).toContain('6 PF = box 6')
    expect(table.suffer('Foot', 3)).toMatch(
      /5 PF − 1 \(modifiers\) = box 4.*keeps its marker \(D2\)/,
    )
    expect(table.suffer('Foot', 6)).toContain('keeps its marker (D2)')
  })

  test('a disordered unit cannot change formation, nor form square', () => {
    const table = new Tracks()
    table.suffer('Foot', ...FALLS_BACK)
    const cause = 'Foot is disordered, and cannot change formation.'
    expect(
      table.refuses('morale.formation', { unitId: table.id('Foot'), formation: 'column' }),
    ).toBe(cause)
    expect(table.refuses('morale.action', table.action('Foot', 'square'), [6])).toBe(cause)
  })

  test('disorder lasts as long as the melee', () => {
    const table = new Tracks()
    const melee = (inMelee) => table.take('morale.melee', { unitId: table.id('Foot'), inMelee })
    table.suffer('Foot', ...FALLS_BACK)
    melee(true)
    expect(table.endTurn()).toContain('stays disordered while its melee lasts')
    expect(table.refuses('morale.rally', table.rally('Foot'))).toContain('while its melee lasts')
    melee(false)
    table.endTurn()
    expect(table.marks('Foot')).toEqual([])
  })

  test.each([
    ['line', 'builtUp', FALLS_BACK, 'column'],
    ['square', 'builtUp', FLEES, 'column'],
    ['line', 'builtUp', [6, {}], 'line'],
    ['line', 'bridge', FALLS_BACK, 'column'],
    ['open', 'bridge', FLEES, 'column'],
    ['square', 'bridge', FLEES, 'square'],
  ])('in %s, by a %s (%j), a unit ends in %s', (formation, ground, blow, ending) => {
    const table = new Tracks()
    table.take('morale.formation', { unitId: table.id('Foot'), formation })
    table.suffer('Foot', ...also(blow, { [ground]: true }))
    expect(table.of('Foot').formation).toBe(ending)
  })
})

describe('rallying', () => {
  test('a PA turns D2 to D1, another removes it, and the next turn gives them back', () => {
    const table = new Tracks()
    table.suffer('Foot', ...FLEES)
    expect(table.take('morale.rally', table.rally('Foot', 'Brigadier'))).toContain('from D2 to D1')
    expect(table.refuses('morale.rally', table.rally('Foot', 'Brigadier'))).toBe(
      'Brigadier cannot spend 1 PA, with 0 left this turn.',
    )
    table.take('morale.rally', table.rally('Foot'))
    expect(table.refuses('morale.rally', table.rally('Foot'))).toContain('needs no rallying')
    table.take('encounter.endTurn')
    expect(table.points('Marshal')).toBe(2)
    table.take('encounter.endTurn')
    expect([table.points('Brigadier'), table.points('Marshal')]).toEqual([1, 3])
  })

  test('a PA halts a rout, and the disorder is for good; an option forbids it', () => {
    const table = new Tracks()
    table.suffer('Foot', ...ROUTS)
    table.take('morale.rally', table.rally('Foot'))
    expect(table.endTurn()).not.toContain('keeps routing')
    expect(table.marks('Foot')).toEqual(['Disorder'])
    expect(table.refuses('morale.rally', table.rally('Foot'))).toContain('for good')

    const harsh = new Tracks({ moraleRoutIsFinal: true })
    harsh.suffer('Foot', ...ROUTS)
    expect(harsh.refuses('morale.rally', harsh.rally('Foot'))).toContain('cannot be halted')
  })
})

test('PF lost go into the score and the result, and generals do not keep an army on the field', () => {
  const table = new Tracks()
  table.suffer('Foot', 6, { lost: 6 })
  table.lose('A', 8)
  const troops = table.morale.field.forces[0].units.filter(({ character }) => !character)
  expect(boxesLost(table.morale.field, troops)).toEqual({ lost: 6, boxes: 40 })
  expect(table.lose('B', 8)).toContain('has lost 2 units')
  table.take('battle.close', { scores: table.refereed.tally.scores })
  expect(table.battle.result.scores).toEqual([200, 50])
  expect(table.battle.fates).toMatchObject({
    [table.id('Foot')]: { lost: 6 },
    [table.id('A')]: { started: 8, lost: 8 },
    [table.id('B')]: { lost: 8 },
  })
})

test('in a night raid, a hit calls for its test too', () => {
  const table = new Table('night-raid', [ANN, BOB], {}, (club, battleId) =>
    club.do({ type: 'chooseConditions', battleId, conditions: ['morale'] }),
  )
  table.take('raid.camp')
  table.take('raid.guard', { guardId: table.id('A'), posts: {} })
  table.take('raid.authority', {}, [6, 1])
  table.take('raid.deploy', { first: 'defender' })
  const shot = {
    unitId: table.id('Guns'),
    action: 'shoot',
    hit: { unitId: table.id('B'), lost: 2 },
  }
  expect(table.take('raid.activate', shot)).toMatch(/2 PF lost, 6 left.*must test morale/)
  table.take('morale.test', { unitId: table.id('B') }, [1])
  expect(table.take('raid.endTurn')).toContain('B: D2 becomes D1.')
})

test('over random turns, PF, PA and markers stay within their bounds', () => {
  const { desk } = new Tracks({ moralePointsPerTest: 2 }).battle
  const units = everyUnit(desk)
  const anyId = fc.constantFrom(...units.map(({ id }) => id))
  const generalId = fc.constantFrom(...units.filter((it) => it.character).map(({ id }) => id))
  const input = fc.record({
    unitId: anyId,
    generalId,
    lost: fc.integer({ min: 1, max: 3 }),
    spend: fc.option(fc.record({ generalId, points: fc.integer({ min: 1, max: 3 }) }), {
      nil: undefined,
      freq: 2,
    }),
    action: fc.constantFrom(...ACTIONS),
    threat: fc.constantFrom(...THREATS),
    formation: fc.constantFrom(...FORMATIONS),
    inMelee: fc.boolean(),
    builtUp: fc.boolean(),
  })
  const steps = [...Object.keys(MORALE.steps), 'morale.test', 'encounter.loss', 'encounter.endTurn']
  const moves = fc.array(fc.tuple(fc.constantFrom(...steps), input), {
    minLength: 150,
    maxLength: 150,
  })
  const seen = new Set()

  fc.assert(
    fc.property(moves, fc.nat(), (moves, seed) => {
      const battle = new RefereedBattle('encounter', { ...desk, seed: String(seed) })
      const morale = battle.under(MORALE)
      const { state, field } = morale
      for (const [step, input] of moves) {
        const unitId = step === 'morale.test' ? state.testsDue[0] : input.unitId
        if (step === 'encounter.loss' && unitOf(field, unitId).general) continue
        const before = structuredClone({ bearings: state.bearings, losses: field.losses })
        if (!battle.take(step, { ...input, unitId }, undefined).ok) {
          expect({ bearings: state.bearings, losses: field.losses }).toEqual(before)
          continue
        }
        const crossed = sum(Object.values(field.losses)) - sum(Object.values(before.losses))
        expect(crossed).toBe(step === 'encounter.loss' ? input.lost : 0)
        const faulty = units.filter((each) => {
          const [was, is] = [before.bearings[each.id], state.bearings[each.id]]
          const [left, points] = [strengthLeft(field, each), pointsLeft(morale, each)]
          const worsened = MARKERS.indexOf(is.marker) - MARKERS.indexOf(was.marker)
          const mayEase = step === 'morale.rally' || step === 'encounter.endTurn'
          seen.add(is.marker)
          return (
            left < 0 ||
            points < 0 ||
            points > each.traits.activationPoints ||
            worsened < (mayEase ? -1 : 0) ||
            (worsened > 0 && step !== 'morale.test') ||
            (was.marker === 'lasting' && worsened < 0) ||
            (is.marker === 'rout' && is.formation !== 'column') ||
            (was.marker && step !== 'morale.test' && is.formation !== was.formation)
          )
        })
        expect(faulty).toEqual([])
      }
    }),
    { numRuns: 60 },
  )
  expect([...seen].sort()).toEqual(['D1', 'D2', 'lasting', 'rout', undefined])
})
