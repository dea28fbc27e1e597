import { expect, test } from 'vitest'
import { armyOf, rosterAt } from '../../../shared/campaign/model/lookup'
import {
  fieldedUnits,
  glimmers,
  nearMatches,
  unknownFactions,
} from '../../../shared/figures/night/vision-review'
import { differences } from '../../../shared/rosters/match-units'
import { Club } from '../../support/club'
import { general, listOf, unit } from '../../support/desk'
import { refusalOf, told } from '../../support/results'

function clubWith(fields = {}) {
  const club = new Club(['Ann', 'Bob'])
  const list = { ...listOf([general('Lord'), unit('Pikes'), unit('Bows')]), points: 300, ...fields }
  club.do({ type: 'importLists', lists: [{ player: 'Ann', list }] })
  const on = (...names) => ({
    playerId: club.id('Ann'),
    unitIds: names.map((name) => club.unit('Ann', name).id),
  })
  return Object.assign(club, { on, names: () => club.roster('Ann').units.map(({ name }) => name) })
}

test('units are added, edited together, duplicated, moved and removed, and the total follows', () => {
  const club = clubWith()
  club.do({ type: 'addUnit', playerId: club.id('Ann'), unit: unit('Axes') })
  expect(club.do({ type: 'editUnits', ...club.on('Pikes', 'Axes'), changes: { points: 50 } })).toBe(
    'Edited 2 units',
  )
  club.do({ type: 'duplicateUnits', ...club.on('Pikes') })
  club.do({ type: 'moveUnits', ...club.on('Axes'), before: club.unit('Ann', 'Lord').id })
  club.do({ type: 'removeUnits', ...club.on('Bows') })
  expect([club.names(), club.roster('Ann').points]).toEqual([
    ['Axes', 'Lord', 'Pikes', 'Pikes'],
    250,
  ])
  expect(new Set(club.roster('Ann').units.map(({ id }) => id)).size).toBe(4)
})

test('a roster from paper starts with its first unit', () => {
  const club = clubWith()
  club.do({ type: 'addUnit', playerId: club.id('Bob'), unit: unit('Axes') })
  expect(club.roster('Bob')).toMatchObject({ format: 'typed', points: 100 })
})

test('a Legion list keeps its stated total until every unit has a cost', () => {
  const club = clubWith({
    format: 'legion-json',
    points: 999,
    units: [unit('A', { points: null }), unit('B', { points: null })],
  })
  club.edit('Ann', 'A', { points: 10 })
  expect(club.roster('Ann').points).toBe(999)
  club.edit('Ann', 'B', { points: 20 })
  expect(club.roster('Ann').points).toBe(30)
})

test('editing a roster that a battle was fought with makes one new version', () => {
  const club = clubWith()
  club.play(['Ann', 1, 'Bob', 0])
  club.edit('Ann', 'Pikes', { models: 30 })
  club.edit('Ann', 'Bows', { models: 30 })
  const fought = rosterAt(club.campaign, club.round.battles[0].sides[0].seats[0])
  expect(armyOf(club.campaign, club.campaign.players[0]).rosters).toHaveLength(2)
  expect([fought, club.roster('Ann')].map(({ units }) => units[1].models)).toEqual([6, 30])
  expect(fought.units[1].id).toBe(club.unit('Ann', 'Pikes').id)
})

test('only a character joins, only troops are joined, and an army has one general', () => {
  const club = clubWith()
  const join = (name, host) => ({
    type: 'editUnits',
    ...club.on(name),
    changes: { attachedTo: club.unit('Ann', host).id },
  })
  expect(refusalOf(club.try(join('Bows', 'Pikes')))).toContain('not a character')
  expect(refusalOf(club.try(join('Lord', 'Lord')))).toContain('only troops')
  club.do(join('Lord', 'Pikes'))
  club.edit('Ann', 'Pikes', { role: 'general' })
  expect(club.unit('Ann', 'Lord')).not.toHaveProperty('attachedTo')
  expect(
    club
      .roster('Ann')
      .units.filter((it) => it.general)
      .map(({ name }) => name),
  ).toEqual(['Pikes'])
})

test('an unread line stays until it is made a unit or ignored', () => {
  const club = clubWith({
    unread: [
      { line: 2, text: 'Ogres' },
      { line: 5, text: 'bye' },
    ],
  })
  club.do({ type: 'addUnit', playerId: club.id('Ann'), unit: unit('Ogres'), line: 2 })
  expect(club.roster('Ann').unread).toEqual([{ line: 5, text: 'bye' }])
  club.do({ type: 'dismissNotes', playerId: club.id('Ann'), line: 5 })
  expect(club.roster('Ann').unread).toEqual([])
})

test('a new list can be re-linked by hand, and keeps who joined whom', () => {
  const club = clubWith()
  const [lord, pikes] = club.roster('Ann').units.map(({ id }) => id)
  club.edit('Ann', 'Lord', { attachedTo: pikes })
  const importWith = (links) => ({
    type: 'importLists',
    lists: [
      { player: 'Ann', links, list: listOf([general('Lord'), unit('Halberds'), unit('Bows')]) },
    ],
  })
  expect(refusalOf(club.try(importWith([lord, pikes, pikes])))).toContain('the same veteran')
  club.do(importWith([lord, pikes, null]))
  expect(club.roster('Ann').units).toMatchObject([
    { id: lord, attachedTo: pikes },
    { id: pikes, name: 'Halberds' },
    { name: 'Bows' },
  ])
})

test('the differences are put into words', () => {
  const after = unit('Halberds', { models: 8, points: null, mount: 'Mule' })
  expect(differences(unit('Pikes', { options: ['Drum'] }), after).map(told)).toEqual([
    'was Pikes',
    'models: 6 to 8',
    'points: 100 to ?',
    'gains Mule',
    'loses Drum',
  ])
})

test('unknown factions and near matches are listed until the index settles them', () => {
  const club = clubWith({ faction: 'Sylvans', units: [unit('Driads')] })
  const review = () => {
    const fielded = fieldedUnits(club.campaign)
    return [
      unknownFactions(fielded).map(({ written }) => written),
      nearMatches(fielded).map(({ name }) => name),
    ]
  }
  expect(review()).toEqual([['Sylvans'], []])
  const faction = club.campaign.visionIndex.find(({ id }) => id === 'wood-elf-realms')
  expect(club.do({ type: 'saveFaction', faction: { ...faction, subLists: ['Sylvans'] } })).toBe(
    'Vision index: changed Wood Elf Realms',
  )
  expect(review()).toEqual([[], ['Driads']])
})

test('a line that stands for two units adds both in one step', () => {
  const club = clubWith()
  club.do({ type: 'addUnit', playerId: club.id('Ann'), unit: unit('Axes'), copies: 2 })
  expect(club.names().filter((name) => name === 'Axes')).toHaveLength(2)
})

test('a general chosen by hand stays the general of the next list', () => {
  const club = clubWith()
  club.do({ type: 'editUnits', ...club.on('Bows'), changes: { role: 'general' } })
  const list = listOf([general('Lord'), unit('Pikes'), unit('Bows'), unit('Axes')])
  club.do({ type: 'importLists', lists: [{ player: 'Ann', list }] })
  const generals = club.roster('Ann').units.filter((each) => each.general)
  expect(generals.map(({ name }) => name)).toEqual(['Bows'])
})

test('flaming gear is offered as luminescent, and a rule that only speaks of fire is not', () => {
  const units = [
    unit('Wizard', { options: ['Flaming Sword'] }),
    unit('Bows', { keywords: ['Volley Fire'] }),
  ]
  const club = clubWith({ faction: 'empire-of-man', units })
  expect(glimmers(fieldedUnits(club.campaign)).map(({ name }) => name)).toEqual(['Flaming Sword'])
})
