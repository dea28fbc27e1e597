/** A club's own rules for its units. */

import { describe, expect, test } from 'vitest'
import { forceFromLists } from '../../../shared/campaign/armies/force-from-list'
import { checkList, checkSeat } from '../../../shared/campaign/armies/list-state'
import { musterFor } from '../../../shared/campaign/armies/muster'
import { owedBy } from '../../../shared/campaign/armies/owed-rolls'
import { reservesOf } from '../../../shared/campaign/armies/veterans'
import { oddsOfRows } from '../../../shared/campaign/model/dice-tables'
import { settingsAt } from '../../../shared/campaign/model/settings'
import { describeMark } from '../../../shared/campaign/progress/marks'
import { fateColumns } from '../../../shared/campaign/progress/rules-in-force'
import { misfitsOf } from '../../../shared/campaign/reports/misfits'
import { purchasesOf } from '../../../shared/campaign/reports/purchases'
import { range } from '../../../shared/core/lists'
import { listOf, unit } from '../../support/desk'
import { armyOf, Feud } from '../../support/feud'
import { refusalOf, told, valueOf } from '../../support/results'
import {
  ABILITIES,
  act,
  atWill,
  feudUnder,
  FOOT,
  gain,
  HORSE,
  LORD,
  LOSS,
  mark,
  WIN,
  XP,
  xp,
} from '../../support/veterans'

describe('unit rules', () => {
  test.each([
    [
      { status: 'fought' },
      { [FOOT]: { status: 'fled' }, [HORSE]: { status: 'benched' } },
      [1, 0, 0],
    ],
    [{}, { [FOOT]: { status: 'fled' }, [HORSE]: { status: 'benched' } }, [1, 1, 0]],
    [{ status: 'benched' }, { [HORSE]: { status: 'benched' } }, [0, 0, 1]],
    [{ leftAtLeast: 50 }, { [FOOT]: { lost: 10 }, [HORSE]: { lost: 6 } }, [1, 1, 0]],
    [{ destroyed: true }, { [FOOT]: { lost: 19 }, [HORSE]: { lost: 10 } }, [0, 0, 1]],
    [{ chosen: true }, { [FOOT]: { best: true } }, [0, 1, 0]],
    [{ keyword: 'HORSE' }, {}, [0, 0, 1]],
    [{ kind: ['cavalry', 'artillery'] }, {}, [0, 0, 1]],
    [{ general: true }, {}, [1, 0, 0]],
    [{ outcome: 'loss' }, {}, [0, 0, 0]],
  ])('if %j, the fates %j give the lord, the foot and the horse %j', (conditions, fates, gains) => {
    const feud = feudUnder({ rules: [{ on: 'unit', if: conditions, then: gain(1) }] })
    feud.fight(WIN, fates)
    expect([LORD, FOOT, HORSE].map((name) => xp(feud, name))).toEqual(gains)
  })

  test('every third kill counts, across games', () => {
    const feud = feudUnder({
      tracks: [XP, { id: 'kills', name: 'Kills', of: 'unit' }],
      rules: [
        {
          on: 'unit',
          then: [
            { add: 1, to: 'kills', per: 'feat' },
            ...gain(1, { per: 'gain', of: 'kills', each: 3 }),
          ],
        },
      ],
    })
    for (const feats of [2, 2, 1, 4]) feud.fight(WIN, { [FOOT]: { feats } })
    expect([1, 2, 3, 4].map((round) => xp(feud, FOOT, round))).toEqual([0, 1, 1, 3])
  })

  test('only characters reach a rank that is kept for them', () => {
    const ranks = [
      { from: 2, name: 'Tried' },
      { from: 4, name: 'Legend', characters: true },
    ]
    const feud = feudUnder({ tracks: [{ ...XP, ranks }], rules: [{ on: 'unit', then: gain(4) }] })
    feud.fight(WIN)
    expect([LORD, FOOT].map((name) => feud.veteran(name).tracks[0].rank)).toEqual([
      'Legend',
      'Tried',
    ])
  })

  test('the ready-made experience can be given ranks, and keeps its figures', () => {
    const feud = new Feud({ experience: true })
    feud.fight(WIN, { [FOOT]: { feats: 1 } })
    feud.do({ type: 'addTrack', name: 'experience' })
    feud.do({
      type: 'setTrackTerms',
      trackId: 'experience',
      fromRound: 2,
      terms: { min: 0, ranks: [{ from: 2, name: 'Tried' }] },
    })
    expect(feud.veteran(FOOT).tracks).toMatchObject([{ value: 2, rank: 'Tried' }])
  })

  test.each([
    [24, 4],
    [25, 2],
  ])('20 veterans who become %i are left with %i', (models, left) => {
    const feud = feudUnder({
      rules: [
        { on: 'unit', then: gain(4) },
        { on: 'list', if: { grewBy: 5 }, then: gain(-2) },
      ],
    })
    feud.fight(WIN)
    const list = listOf(armyOf('Ann').with(1, unit(FOOT, { models, points: 250 })))
    // The same list sent twice is one new list.
    range(2).forEach(() => feud.do({ type: 'importLists', lists: [{ player: 'Ann', list }] }))
    expect(xp(feud, FOOT)).toBe(left)
  })

  test.each([
    [{ rules: [{ on: 'unit', if: { destroyed: true }, then: gain(1) }] }, ['destroyed']],
    [
      {
        rules: [
          { on: 'unit', if: { leftAtLeast: 50, status: 'fought' }, then: gain(1, { per: 'feat' }) },
        ],
      },
      ['lost', 'feats', 'status'],
    ],
    [
      {
        settings: { poolLimit: 900 },
        rules: [{ on: 'unit', if: { chosen: true }, then: gain(1) }],
      },
      ['status', 'best'],
    ],
  ])('the grid has only the columns that %j reads', (parts, columns) => {
    expect(fateColumns(settingsAt(feudUnder(parts).campaign, 1))).toEqual(columns)
  })
})

describe('tables', () => {
  const schooled = () =>
    feudUnder({
      tables: [ABILITIES],
      rules: [{ on: 'unit', if: { outcome: 'win' }, then: gain(3) }],
    })

  test.each([
    [2, [], 3],
    [3, ['Swift'], 0],
    [6, ['Stubborn'], 0],
  ])('a %i with 3 XP gives %j and leaves %i', (die, marks, left) => {
    const feud = schooled()
    feud.fight(WIN)
    atWill(feud, FOOT, 'abilities', [die])
    expect([feud.marks(FOOT), xp(feud, FOOT), feud.misfits()]).toEqual([marks, left, []])
  })

  test('the die stands after a correction, and what is added to it follows', () => {
    const feud = schooled()
    feud.fight(WIN)
    atWill(feud, FOOT, 'abilities', [6])
    feud.correct(1, LOSS)
    expect(feud.marks(FOOT)).toEqual(['Swift'])
  })

  test('a roll between two games of one round counts between them', () => {
    const feud = schooled()
    feud.fight(WIN)
    atWill(feud, FOOT, 'abilities', [3])
    feud.do({ type: 'recordGame', sides: [[feud.id('Ann')], [feud.id('Bob')]], scores: WIN })
    feud.do({ type: 'recordFates', battleId: feud.battleId(1, 2), fates: {} })
    expect([feud.marks(FOOT), xp(feud, FOOT), xp(feud, HORSE)]).toEqual([['Swift'], 3, 6])
  })

  test.each([
    ['D6', 0, ['5/6', '1/6', '0', '0']],
    ['D6', 4, ['1/6', '1/2', '1/3', '0']],
    ['2D6', 3, ['1/36', '1/4', '25/36', '1/36']],
    ['D66', 0, ['0', '0', '1/9', '8/9']],
  ])('on %s plus %i, the rows have the odds %j', (dice, plus, odds) => {
    expect(oddsOfRows({ ...ABILITIES, dice }, plus).map((it) => it.toFraction())).toEqual(odds)
  })

  test('11 on two dice is a total, and never two ones', () => {
    const feud = new Feud({ experience: true })
    feud.fight(LOSS, { [LORD]: { lost: 1 } })
    expect(() => feud.roll(LORD, 'injuries', [13])).toThrow('cannot give a total of 13')
    expect(() => feud.roll(LORD, 'injuries', [7, 1])).toThrow('Die 1 is 7')
    feud.roll(LORD, 'injuries', [11])
    expect([feud.marks(LORD), feud.veteran(LORD).absence]).toEqual([['A fine scar'], undefined])
  })

  test('what is owed on one of two tables is settled by a pick from either', () => {
    const gifts = {
      id: 'gifts',
      name: 'Gifts',
      of: 'unit',
      dice: 'D3',
      rows: [{ from: 1, name: 'Banner', mark: true }],
    }
    const feud = feudUnder({
      tables: [ABILITIES, gifts],
      rules: [
        { on: 'unit', then: gain(1) },
        {
          on: 'veteran',
          if: { general: true, atLeast: { track: 'xp', value: 2 } },
          then: [{ roll: ['abilities', 'gifts'] }],
        },
      ],
    })
    const owedAfterAGame = () => (feud.fight(WIN), feud.owed('Ann').length)
    expect(range(3).map(owedAfterAGame)).toEqual([0, 1, 1])
    feud.roll(LORD, 'gifts', undefined, { pick: 0 })
    expect([feud.marks(LORD), feud.owed('Ann')]).toEqual([['Banner'], []])
  })

  test('a unit that loses one of several marks owes a choice, and one of one does not', () => {
    const feud = feudUnder({
      tables: [ABILITIES],
      rules: [
        { on: 'unit', if: { status: 'fled' }, then: [{ removeMarks: 'abilities', most: 1 }] },
      ],
    })
    for (const [name, typed] of [
      [FOOT, 'swift'],
      [FOOT, 'Dreaded'],
      [HORSE, 'Swift'],
      [HORSE, 'Banner: Blue'],
    ]) {
      mark(feud, name, typed)
    }
    feud.fight(LOSS, { [FOOT]: { status: 'fled' }, [HORSE]: { status: 'fled' } })
    expect([feud.marks(HORSE), owedBy(feud.campaign).choices.length]).toEqual([['Banner'], 1])
    const { id: markId, name } = feud.veteran(FOOT).marks[1]
    feud.do({ type: 'adjust', change: { kind: 'unmark', ...feud.subject(FOOT), markId, name } })
    expect([feud.marks(FOOT), owedBy(feud.campaign).choices]).toEqual([['Swift'], []])
  })

  test('an effect that no rule set in use would read is not shown', () => {
    const feud = new Feud({ experience: true, scenario: 'ordinary' })
    mark(feud, FOOT, 'Steady')
    const shown = () => told(describeMark(feud.veteran(FOOT).marks[0]))
    expect(shown()).toBe('Steady')
    feud.do({ type: 'useRuleSets', ruleSets: ['morale'] })
    expect(shown()).toBe('Steady (quality +1)')
  })
})

describe('actions', () => {
  const table = (id, value) => ({
    id,
    name: id,
    of: 'unit',
    dice: 'D3',
    counts: { track: 'worth', value },
    rows: [{ from: 1, name: `Of ${id}`, mark: true }],
  })
  const crusade = () =>
    feudUnder({
      settings: { poolLimit: 500 },
      tracks: [
        { id: 'rp', name: 'RP', of: 'army', start: 5 },
        { id: 'worth', name: 'Worth', of: 'unit' },
      ],
      tables: [table('arms', 1), table('relics', 1), table('wounds', -1)],
      actions: [
        {
          name: 'Heal',
          of: 'unit',
          if: { mark: 'wounds' },
          cost: { track: 'rp', amount: 1, per: 'mark', mark: ['arms', 'relics'], most: 3 },
          then: [{ removeMarks: 'wounds', most: 1 }],
        },
        {
          name: 'Recruit',
          of: 'army',
          cost: { track: 'rp', amount: 3 },
          then: [{ add: 200, to: 'pool' }],
        },
      ],
    })

  test.each([
    [[], 1],
    [['arms'], 2],
    [['arms', 'relics'], 3],
    [['arms', 'arms', 'relics'], 3],
  ])('healing a unit with %j costs %i', (honours, cost) => {
    const feud = crusade()
    expect(refusalOf(act(feud, FOOT))).toBe('The conditions of “Heal” are not met.')
    for (const id of [...honours, 'wounds']) mark(feud, FOOT, `Of ${id}`)
    act(feud, FOOT)
    expect([
      feud.army('Ann').army.balance('rp'),
      feud.veteran(FOOT).record.trackValue('worth'),
    ]).toEqual([5 - cost, honours.length])
  })

  test('a larger pool is bought, overspending warns, and a new price changes no past purchase', () => {
    const feud = crusade()
    expect(checkList(feud.campaign, feud.player('Ann'))).toMatchObject({
      state: 'over',
      excess: 100,
    })
    act(feud, 'Ann', 1)
    expect(checkList(feud.campaign, feud.player('Ann'))).toMatchObject({
      state: 'received',
      budget: 700,
    })
    expect(purchasesOf(feud.campaign, feud.army('Ann')).map(told)[0]).toContain(
      '3 in RP, with only 2 available',
    )
    expect(told(valueOf(act(feud, 'Ann', 1)).summary)).toContain(
      'It costs 3, with only 2 available.',
    )
    feud.do({
      type: 'setAction',
      id: 'action-2',
      action: { name: 'Recruit', of: 'army', then: [] },
    })
    expect([feud.army('Ann').army.balance('rp'), feud.misfits().length]).toEqual([-1, 1])
  })
})

describe('who takes the field', () => {
  test('a force is taken from a game’s list, and only it is mustered and counted', () => {
    const feud = feudUnder({
      settings: { budget: 400, poolLimit: 600 },
      rules: [{ on: 'unit', then: gain(1) }],
    })
    feud.seat(['Ann', 'Bob'])
    const excess = () =>
      checkSeat(
        feud.campaign,
        feud.round.battles[0].sides[0],
        feud.round.battles[0].sides[0].seats[0],
        1,
      ).excess
    expect(excess()).toBe(200)
    const list = listOf([...armyOf('Ann').slice(0, 2), unit('Ogres')])
    const { benched, strangers } = valueOf(
      forceFromLists(feud.roster('Ann').units, [listOf(armyOf('Bob')), list]),
    )
    feud.do({ type: 'pickForce', battleId: feud.battleId(), playerId: feud.id('Ann'), benched })
    expect([excess(), strangers]).toEqual([0, ['Ogres']])
    expect(
      musterFor(feud.campaign, feud.round.battles[0], 1).forces[0].units.map(({ name }) => name),
    ).toEqual([LORD, FOOT])
    feud.score(1, ...WIN)
    feud.do(feud.fatesCommand({}))
    expect([xp(feud, FOOT), xp(feud, HORSE)]).toEqual([1, 0])
  })

  test('a unit left out of a list stays in view with its past, and comes back with it', () => {
    const feud = feudUnder({ rules: [{ on: 'unit', then: gain(1) }] })
    feud.fight(WIN)
    const horse = feud.subject(HORSE)
    const send = (units) =>
      feud.do({ type: 'importLists', lists: [{ player: 'Ann', list: listOf(units) }] })
    const reserves = () =>
      reservesOf(feud.campaign, feud.army('Ann')).map(({ unit, tracks, retired }) => [
        unit.name,
        tracks[0].value,
        retired,
      ])
    send(armyOf('Ann').slice(0, 2))
    feud.fight(WIN)
    expect(reserves()).toEqual([[HORSE, 1, false]])
    feud.do({ type: 'retireUnit', ...horse, retired: true })
    expect(reserves()).toEqual([[HORSE, 1, true]])
    send(armyOf('Ann'))
    expect([reserves(), xp(feud, HORSE)]).toEqual([[], 1])
  })
})

describe('settling what no longer fits', () => {
  const settle = (feud) => {
    const [{ remedy }] = misfitsOf(feud.campaign)
    feud.do(remedy.command)
    return told(remedy.label)
  }
  const buy = (feud, amount) =>
    feud.do({
      type: 'reinforce',
      playerId: feud.id('Ann'),
      unitId: feud.veteran(FOOT).unit.id,
      amount,
    })

  test('a unit whose losses are cut down to all that it had is still destroyed', () => {
    const feud = new Feud({ recovery: 'none', experience: true })
    feud.fight(WIN)
    feud.fight(LOSS, { [HORSE]: { lost: 10 } })
    feud.roll(HORSE, 'scars', [3, 4])
    feud.do(feud.fatesCommand({ [HORSE]: { lost: 5 } }, 1))
    expect([settle(feud), feud.misfits()]).toEqual(['Reduce the losses to 5', []])
  })

  test('of 8 bought back, only the 3 too many are cancelled', () => {
    const feud = new Feud({ recovery: 'none', supply: true })
    feud.fight(WIN, { [FOOT]: { lost: 8 } })
    buy(feud, 8)
    feud.do(feud.fatesCommand({ [FOOT]: { lost: 5 } }))
    expect([
      settle(feud),
      feud.veteran(FOOT).strength,
      feud.army('Ann').army.balance('supply'),
      feud.misfits(),
    ]).toEqual(['Buy only 5', 20, 50, []])
  })

  test('a unit of 40 that had its 31 losses bought back is whole when it shrinks to 25', () => {
    const feud = new Feud({ recovery: 'none', supply: true, supplyShare: 100 })
    feud.edit('Ann', FOOT, { models: 40 })
    feud.fight(WIN, { [FOOT]: { lost: 31 } })
    buy(feud, 31)
    feud.edit('Ann', FOOT, { models: 25 })
    expect([feud.veteran(FOOT).strength, feud.misfits()]).toEqual([25, []])
  })
})
