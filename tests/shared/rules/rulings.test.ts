/** Rulings where two rule sets meet, or a unit and its character. */
import { describe, expect, test } from 'vitest'
import { RefereedBattle } from '../../../shared/battle/battle'
import { everyUnit, unitOf } from '../../../shared/rules/field'
import { NIGHT } from '../../../shared/rules/night/night'
import { formations, isLit, nextToRoll } from '../../../shared/rules/night/state'
import { nextCard, nextToPlay } from '../../../shared/rules/raid/state'
import { general, listOf, Table, unit } from '../../support/desk'
import { told } from '../../support/results'

const troop = (name, kind = 'Infantry') =>
  unit(name, { keywords: [kind], quality: 'line', strengthPoints: 8 })
const ANN = [general('Captain'), troop('Pikes'), troop('Hussars', 'Cavalry'), troop('Bows')]
const BOB = [general('Chief'), troop('Rats'), troop('Moles'), troop('Voles')]
const pool = (hits) => Array.from({ length: 8 }, (_, die) => (die < hits ? 6 : 1))

/** The Captain has joined the Pikes, who carry torches, and the Chief has joined the Moles. */
function tableOf(scenario, conditions, settings, more) {
  const table = new Table(scenario, [ANN, BOB], settings, (club, battleId) => {
    club.edit('Ann', 'Captain', { attachedTo: club.unit('Ann', 'Pikes').id })
    club.edit('Bob', 'Chief', { attachedTo: club.unit('Bob', 'Moles').id })
    club.setTraits('Ann', 'Pikes', { torches: true })
    club.do({ type: 'chooseConditions', battleId, conditions })
    more?.(club, battleId)
  })
  return Object.assign(table, {
    on: (name, more) => ({ unitId: table.id(name), ...more }),
    marks: (name) => table.refereed.marksOn(unitOf(table.refereed.field, table.id(name))).map(told),
    roll: (step) =>
      table.club.do({
        type: 'takeStep',
        battleId: table.battleId,
        after: table.battle.desk.log.length,
        step,
        input: {},
      }),
    seeing: () => formations(table.refereed.under(NIGHT)).map(({ name }) => name),
  })
}

/** Turn 1 of an Encounter in which Ann attacks, with these units in reserve. */
function encounter(conditions, reserves = [], settings = {}, more = undefined) {
  const table = tableOf('encounter', conditions, settings, more)
  table.take('encounter.roles', {}, [6, 6, 6, 6, 1, 1, 1, 1])
  table.take('encounter.terrain', { method: 'random' })
  table.take('encounter.command', {}, [...pool(reserves.length), ...pool(0)])
  for (const name of reserves) table.take('encounter.pick', table.on(name))
  for (const step of ['encounter.deploy', 'encounter.skirmish']) table.take(step)
  table.take('encounter.length', { ending: 'rout', turns: 6 })
  return table
}

describe('a unit that holds after a loss', () => {
  function held(inMelee, settings) {
    const table = encounter(['morale'], [], settings)
    table.take('encounter.loss', table.on('Bows', { lost: 1 }))
    table.take('morale.test', table.on('Bows', { inMelee }), [6])
    return table
  }
  const toColumn = (table) =>
    table.try('morale.formation', table.on('Bows', { formation: 'column' })).ok

  test('in a melee stays disordered, turn after turn, until the melee ends', () => {
    const table = held(true)
    table.take('encounter.endTurn')
    table.take('encounter.endTurn')
    expect([table.marks('Bows')[0], toColumn(table)]).toEqual(['Disorder', false])
    table.take('morale.melee', table.on('Bows', { inMelee: false }))
    expect([table.marks('Bows'), toColumn(table)]).toEqual([[], true])
  })

  test('outside one is in order again, or by option disordered for the turn', () => {
    expect([{}, { moraleDisorderLasts: true }].map((it) => toColumn(held(false, it)))).toEqual([
      true,
      false,
    ])
  })

  test('is in order in a log of the first edition, as it was played', () => {
    const table = encounter(['morale'])
    table.take('morale.melee', table.on('Bows', { inMelee: true }))
    table.take('encounter.loss', table.on('Bows', { lost: 1 }))
    table.take('morale.test', table.on('Bows'), [6])
    const { edition, ...first } = table.battle.desk
    const mayReform = (desk) =>
      new RefereedBattle('encounter', desk).plan(
        'morale.formation',
        table.on('Bows', { formation: 'column' }),
      ).ok
    expect([mayReform(first), mayReform({ ...first, edition })]).toEqual([true, false])
  })
})

describe('a unit in reserve', () => {
  test('cannot counter-charge, and its general lends nothing', () => {
    const table = encounter(['morale'], ['Hussars', 'Pikes'])
    const charge = table.on('Hussars', { action: 'counter-charge', threat: 'frontalCavalry' })
    expect(table.refuses('morale.action', charge, [6])).toContain('Hussars')
    const evade = table.on('Bows', { action: 'evade', threat: 'infantry' })
    expect(table.try('morale.action', { ...evade, leaderId: table.id('Captain') }, [6]).ok).toBe(
      false,
    )
    expect(table.try('morale.action', evade, [6]).ok).toBe(true)
  })

  test('neither sees nor is seen, nor is its character, until it arrives', () => {
    const table = encounter(['night'], ['Pikes'])
    expect(table.seeing()).toEqual(['Hussars', 'Bows', 'Rats', 'Moles', 'Voles'])
    table.roll('night.sight')
    table.take('encounter.endTurn')
    table.take('encounter.reserve', {}, [6])
    expect(table.seeing()).toContain('Pikes')
  })
})

describe('an Encounter', () => {
  test('lets the winner of the budget roll bring a larger army, and does not roll again', () => {
    const table = tableOf('encounter', [], { encounterBudgetRoll: true, budget: 1005 })
    const send = (type) => table.club.do({ type, battleId: table.battleId })
    table.take('encounter.budget', {}, [6, 3])
    send('musterAgain')
    table.club.do({
      type: 'importLists',
      lists: [{ player: 'Ann', list: listOf([...ANN, troop('Guns')]) }],
    })
    send('openDesk')
    expect(table.battle.desk.forces.map(({ budget, units }) => [budget, units.length])).toEqual([
      [1105, 5],
      [1005, 4],
    ])
    expect(table.now.state.phase).toBe('roles')
  })

  test('forgets its budget roll when it is started over, or is no longer an Encounter', () => {
    const changes = [
      [{ type: 'openDesk' }, { type: 'takeBack', keep: null }],
      [{ type: 'chooseScenario', scenario: 'night-raid' }],
    ]
    for (const commands of changes) {
      const table = tableOf('encounter', [], { encounterBudgetRoll: true, budget: 1005 })
      table.take('encounter.budget', {}, [6, 3])
      for (const command of [{ type: 'musterAgain' }, ...commands]) {
        table.club.do({ ...command, battleId: table.battleId })
      }
      expect(table.battle.sides.map(({ budget }) => budget)).toEqual([1005, 1005])
      expect(table.battle.budgetsRolled).toBeUndefined()
    }
  })

  test('that is started over takes the list that came since', () => {
    const table = tableOf('encounter', [])
    table.club.do({
      type: 'importLists',
      lists: [{ player: 'Ann', list: listOf([general('Queen')]) }],
    })
    table.club.do({ type: 'takeBack', battleId: table.battleId, keep: null })
    expect(table.battle.sides[0].seats[0].rosterId).toBe(table.club.roster('Ann').id)
  })

  test('with allies goes on until their last general falls', () => {
    const table = encounter([], [], {}, (club, battleId) => {
      club.do({
        type: 'importLists',
        lists: [{ player: 'Cy', list: listOf([general('Duke'), troop('Guard')]) }],
      })
      club.do({
        type: 'seatBattle',
        round: 1,
        battleId,
        sides: [[club.id('Ann'), club.id('Cy')], [club.id('Bob')]],
      })
    })
    const routedAfter = (name) =>
      table.take('encounter.loss', table.on(name, { lost: 1 })) && table.refereed.tally.routed
    expect(['Captain', 'Duke'].map(routedAfter)).toEqual([[], [0]])
  })

  test('says whose a unit is where both armies have one of that name', () => {
    const table = new Table('encounter', [[troop('Pikes'), troop('Bows')], [troop('Pikes')]])
    expect(everyUnit(table.refereed.field).map(({ name }) => name)).toEqual([
      'Pikes (Ann)',
      'Bows',
      'Pikes (Bob)',
    ])
  })
})

describe('at night', () => {
  test('a character whose unit doused its torches stays dark when the unit dies', () => {
    const table = encounter(['night'])
    table.roll('night.sight')
    table.take('night.torches', table.on('Pikes'))
    table.take('encounter.loss', table.on('Pikes', { lost: 6 }))
    const night = table.refereed.under(NIGHT)
    expect(isLit(night, unitOf(night.field, table.id('Captain')))).toBe(false)
  })

  test('sight is taken unit by unit, in any order, as dice or as their total', () => {
    const table = encounter(['night'])
    expect(table.take('night.unitSight', table.on('Rats'), [1, 1])).toBe('Rats: 2″.')
    expect(nextToRoll(table.refereed.under(NIGHT)).name).toBe('Moles')
    expect(table.refuses('night.unitSight', table.on('Bows', { sum: 13 }))).toBe(
      'These dice make 2 to 12, not 13.',
    )
    expect(table.take('night.unitSight', table.on('Bows', { sum: 11 }))).toBe('Bows: 11″.')
    expect(table.try('night.unitSight', table.on('Rats'), [6, 6]).ok).toBe(false)
    expect(table.take('night.sight', {}, [1, 2, 1, 3, 1, 4])).toBe(
      'Sight in turn 1. Hussars: 3″. Moles: 4″. Voles: 5″.',
    )
  })

  test.each([
    ['attacker', 'defender'],
    ['defender', 'attacker'],
  ])('if the %s plays first, the %s rolls for Morrslieb', (first, last) => {
    const table = tableOf(
      'rearguard',
      ['night'],
      { nightMoon: 'rolled', nightMorrslieb: true },
      (club) => {
        club.do({ type: 'editScenario', scenarioId: 'rearguard', changes: { firstTurn: first } })
      },
    )
    table.take('plain.begin')
    for (const step of ['night.moon', 'night.morrslieb']) table.roll(step)
    expect(table.refereed.account.slice(1).map(({ throws }) => throws[0].by)).toEqual([first, last])
  })
})

describe('in a raid', () => {
  /** Bob has won the authority roll, and the Rats are on guard. */
  function raid() {
    const table = tableOf('night-raid', [])
    table.take('raid.camp')
    table.take('raid.guard', { guardId: table.id('Rats'), posts: {} })
    table.take('raid.authority', {}, [6, 1])
    table.take('raid.deploy', { first: 'defender' })
    return table
  }
  function alarmed() {
    const table = raid()
    expect(table.take('raid.hit', table.on('Moles', { lost: 1 }))).toContain('sound the alarm')
    table.take('raid.endTurn')
    return table
  }
  const deck = (table) => table.names(table.now.state.deck)

  test('a joined character has no card, and leaves with its unit for the Elixir of one', () => {
    const table = alarmed()
    expect(deck(table)).toEqual(['Bows', 'Hussars', 'Moles', 'Pikes', 'Rats', 'Voles'])
    table.take('raid.activate', table.on('Moles', { action: 'evacuate' }))
    expect([table.marks('Chief'), table.refereed.tally.scores]).toEqual([['Evacuated'], [0, 10]])
  })

  test('a character that outlives its unit raises the alarm, and has a card from then on', () => {
    const table = raid()
    expect(table.take('raid.hit', table.on('Moles', { lost: 6 }))).toContain('sound the alarm')
    table.take('raid.endTurn')
    expect(deck(table)).toContain('Chief')
  })

  test('after the alarm the players alternate, from the winner of the authority roll', () => {
    expect(raid().try('raid.activate', raid().on('Bows', { action: 'act' })).ok).toBe(false)
    const table = alarmed()
    const turns = [1, 2, 3].map(() => {
      const role = nextToPlay(table.now)
      table.take('raid.activate', { unitId: nextCard(table.now), action: 'act' })
      return role
    })
    expect(turns).toEqual(['defender', 'attacker', 'defender'])
  })

  test('the last losses are taken once it is over, or stopped', () => {
    const [ended, stopped] = [alarmed(), alarmed()]
    for (const name of ['Rats', 'Moles', 'Voles']) {
      ended.take('raid.activate', ended.on(name, { action: 'evacuate' }))
    }
    stopped.take('battle.stop')
    for (const table of [ended, stopped]) {
      expect(table.refereed.tally.ending).toBeDefined()
      expect(table.take('raid.hit', table.on('Bows', { lost: 2 }))).toContain('Bows')
    }
  })
})
