import { expect, test } from 'vitest'
import { musterFor } from '../../../shared/campaign/armies/muster'
import { fieldedPoints } from '../../../shared/campaign/model/traits'
import { NIGHT } from '../../../shared/rules/night/night'
import { foreseenMoon } from '../../../shared/rules/night/options'
import { moonOnDay } from '../../../shared/rules/night/procedures'
import { formations, isLit, sightOf, stumbles } from '../../../shared/rules/night/state'
import { Club } from '../../support/club'
import { general, Table, unit } from '../../support/desk'

/** Ann's men, of whom the pikes carry torches and the captain, against Bob's night-sighted rats. */
function atNight(settings = {}, equip = () => undefined) {
  const armies = [
    [general('Captain'), unit('Pikes'), unit('Bows')],
    [unit('Rats', { faction: 'skaven' })],
  ]
  const table = new Table('night-raid', armies, settings, (club, battleId) => {
    club.edit('Ann', 'Captain', { attachedTo: club.unit('Ann', 'Pikes').id })
    club.setTraits('Ann', 'Pikes', { torches: true })
    equip(club)
    club.do({ type: 'chooseConditions', battleId, conditions: ['night'] })
  })
  table.take('raid.camp')
  table.take('raid.guard', { guardId: table.id('Rats'), posts: {} })
  table.take('raid.authority', {}, [6, 1])
  table.take('raid.deploy', { first: 'defender' })
  const each = (measure) => {
    const night = table.refereed.under(NIGHT)
    return Object.fromEntries(formations(night).map((it) => [it.name, measure(night, it)]))
  }
  return Object.assign(table, { each, on: (name) => ({ unitId: table.id(name) }) })
}

test('every unit rolls its sight before each turn, and the scenario waits for it', () => {
  const table = atNight()
  expect(table.refuses('raid.endTurn')).toContain('out of turn')
  expect(table.take('night.sight', {}, [3, 4, 5, 6])).toBe(
    'Sight in turn 1. Bows: 7″. Rats: 11 × 3 = 33″.',
  )
  expect(table.each(sightOf)).toEqual({ Pikes: 24, Bows: 7, Rats: 33 })
  table.take('raid.endTurn')
  expect(table.each(sightOf)).toEqual({ Pikes: 24, Bows: undefined, Rats: undefined })
  expect(table.refereed.heldUpBy).toBe('night')
})

test('torches light a unit and keep its footing; dousing them costs its move, and its sight', () => {
  const table = atNight()
  table.take('night.sight', {}, [1, 1, 1, 1])
  expect(table.each(isLit)).toEqual({ Pikes: true, Bows: false, Rats: false })
  expect(table.each(stumbles)).toEqual({ Pikes: false, Bows: true, Rats: false })
  expect(table.refuses('night.torches', table.on('Bows'))).toBe('Bows has no torches.')

  expect(table.take('night.torches', table.on('Pikes'))).toContain(
    'doused, at the cost of its move',
  )
  table.take('night.sight', {}, [2, 3])
  expect([table.each(sightOf).Pikes, table.each(isLit).Pikes, table.each(stumbles).Pikes]).toEqual([
    5,
    false,
    true,
  ])
  expect(table.refuses('night.torches', table.on('Pikes'))).toContain(
    'already used this turn’s move',
  )
})

test('one luminescent model lights its unit, and cannot be doused', () => {
  const table = atNight({}, (club) => club.setTraits('Ann', 'Captain', { luminescent: true }))
  table.take('night.sight', {}, [1, 1, 1, 1])
  expect(table.refuses('night.torches', table.on('Pikes'))).toContain('luminescent')
})

test('a light, once bought, makes a unit lit but sees nothing for it', () => {
  const dark = atNight()
  dark.take('night.sight', {}, [1, 1, 1, 1])
  expect(dark.refuses('night.light', dark.on('Bows'))).toContain('Neither army')
  const table = atNight({}, (club) =>
    club.do({ type: 'editRoster', playerId: club.id('Bob'), changes: { lights: 1 } }),
  )
  table.take('night.sight', {}, [1, 1, 1, 1])
  table.take('night.light', table.on('Bows'))
  expect([table.each(isLit).Bows, table.each(sightOf).Bows]).toEqual([true, 2])
})

test('a character whose unit is destroyed rolls for itself', () => {
  const table = atNight()
  table.take('night.sight', {}, [1, 1, 1, 1])
  table.take('raid.hit', { ...table.on('Pikes'), lost: 6 })
  expect(Object.keys(table.each(sightOf))).toEqual(['Captain', 'Bows', 'Rats'])
})

test('the moons are rolled first, and Morrslieb reads the club’s table', () => {
  const nightOmens = Array(11).fill('').with(5, 'Green fog')
  const table = atNight({
    nightMoon: 'rolled',
    nightMorrslieb: true,
    nightOmens,
    nightDarkNewMoon: true,
  })
  expect(table.refuses('night.sight', {}, [1, 1])).toContain('out of turn')
  expect(table.take('night.moon', {}, [1])).toBe('Mannslieb: No moon.')
  expect(table.take('night.morrslieb', {}, [3, 4])).toBe('Morrslieb shows 7: Green fog')
  table.take('night.sight', {}, [4, 4])
  expect(table.each(sightOf)).toMatchObject({ Bows: 4, Rats: 12 })
})

test('by the calendar, 25 days hold 4 new, 17 gibbous and 4 full moons, counted from round 1', () => {
  const cycle = Array.from({ length: 25 }, (_, day) => moonOnDay(day + 1))
  expect(
    ['new', 'gibbous', 'full'].map((moon) => cycle.filter((it) => it === moon).length),
  ).toEqual([4, 17, 4])
  expect([moonOnDay(26), moonOnDay(0)]).toEqual(['new', 'gibbous'])

  const club = new Club(['A', 'B'], { nightMoon: 'calendar', nightCycleDay: 6 })
  for (const [round, date] of [
    [1, '2026-03-25'],
    [2, '2026-04-01'],
  ]) {
    club.do({ type: 'pairRound', round, date })
  }
  const { options, day } = musterFor(club.campaign, club.round.battles[0], 2)
  expect(foreseenMoon(options, day)).toBe('full')
})

test('torches cost 1 a model, characters included, and a light 50', () => {
  const { club } = atNight({}, (it) =>
    it.do({ type: 'editRoster', playerId: it.id('Ann'), changes: { lights: 2, points: 300 } }),
  )
  expect(fieldedPoints(club.roster('Ann'))).toBe(300 + 7 + 100)
})
