/** What the shipped presets do with forces and regions, which is all data. */
import { describe, expect, test } from 'vitest'
import { offersFor } from '../../../shared/campaign/armies/offers'
import { owedBy } from '../../../shared/campaign/armies/owed-rolls'
import { markRolled } from '../../../shared/campaign/armies/veterans'
import { checkCampaign } from '../../../shared/campaign/file/integrity'
import { dieKey } from '../../../shared/campaign/forces/marching'
import { sizeOfForce } from '../../../shared/campaign/forces/standing-forces'
import { playerOf } from '../../../shared/campaign/model/lookup'
import { hasAftermath } from '../../../shared/campaign/model/parts-in-use'
import { mapEditionOf } from '../../../shared/campaign/phones/hall'
import { presetSchema } from '../../../shared/campaign/presets/preset'
import { shippedPreset } from '../../../shared/campaign/presets/shipped'
import { misfitsOf } from '../../../shared/campaign/reports/misfits'
import { endingOf } from '../../../shared/campaign/standings/ending'
import { validate } from '../../../shared/core/validate'
import { textIn } from '../../../shared/core/wording'
import { listOf, unit } from '../../support/desk'
import { Front } from '../../support/front'
import { refusalOf, told } from '../../support/results'

const frontOf = (name, settings) =>
  new Front({
    preset: { ...shippedPreset(name), regions: undefined, grid: undefined },
    players: ['Ann', 'Bob'],
    ...settings,
  })

test('entrenchments and neighbours add to a banner’s budget, and marching gives the entrenchments up', () => {
  const front = frontOf('banners').raise({
    'Ann 1': 'A1',
    'Bob 1': 'B1',
    'Bob 2': 'C1',
    'Bob 3': 'B2',
  })
  front.order('Bob 1', '', { action: 'Entrench' })
  front.turn({ 'Ann 1': 'B1' })
  const [invader, defender] = front.round.battles[0].sides
  expect([invader.budget, defender.budget]).toEqual([1500, 1850])
  expect(defender.forces.why.map(told)).toEqual([
    'a force of 1500',
    'Entrenchments +150',
    'Support +200',
  ])
  front.score(1, 0, 100)
  front.turn({ 'Bob 1': 'C1' })
  expect([front.marks(front.force('Bob 1').id), hasAftermath(front.campaign)]).toEqual([[], false])
})

test.each([
  [3, 'A1'],
  [4, 'B1'],
])(
  'a burnt region counts for nothing until resettled, and a %i leaves the banner in %s',
  (die, place) => {
    const front = frontOf('banners').raise({ 'Ann 1': 'A1', 'Ann 2': 'A1' })
    front.give('Ann', 'A1 B1')
    front.do({ type: 'setRegionValues', regionIds: front.regions('A1'), value: 5 })
    expect(front.points().Ann).toBe(6)
    front.order('Ann 1', 'B1', { action: 'Burn the land' })
    front.turn({}, { dice: { [dieKey(front.force('Ann 1').id, 0)]: die } })
    expect([front.points().Ann, front.places()['Ann 1']]).toEqual([1, place])
    front.order('Ann 2', '', { action: 'Resettle' })
    front.turn()
    expect([front.points().Ann, front.standings(1)[0].points]).toEqual([6, 1])
  },
)

test('a burnt region adds nothing to a budget at the pairing', () => {
  const front = frontOf('banners', { orders: false, pairing: 'swiss' })
  const rule = { on: 'pairing', then: [{ budget: 10, per: 'territory' }] }
  front.do({ type: 'setRule', fromRound: 1, rule })
  front.give('Ann', 'A1 A2 A3')
  front.do({
    type: 'adjust',
    change: { kind: 'mapMark', subjectId: front.region('A1'), name: 'Burnt' },
  })
  front.seat(['Ann', 'Bob'])
  expect(front.round.battles[0].sides.map(({ extras }) => extras?.rules)).toEqual([20, undefined])
})

test('nor does it count toward a conquest', () => {
  const front = frontOf('banners', { orders: false, pairing: 'swiss', territoriesToWin: 3 })
  front.give('Ann', 'A1 A2 A3')
  front.play(['Ann', 1, 'Bob', 1])
  expect(endingOf(front.campaign)?.by).toBe('territories')
  front.do({
    type: 'adjust',
    change: { kind: 'mapMark', subjectId: front.region('A1'), name: 'Burnt' },
  })
  expect(endingOf(front.campaign)).toBeUndefined()
})

test('an order through a region that does not exist is damage', () => {
  const front = frontOf('banners').raise({ 'Ann 1': 'A1' })
  const orders = { [front.campaign.forces[0].id]: { path: ['territory-999'] } }
  expect(refusalOf(checkCampaign({ ...front.campaign, orders }))).toContain('territory-999')
})

describe('a roll for a region', () => {
  /** Ann holds A1, whose table adds the region's added value to a die. */
  function prospected() {
    const front = new Front({ players: ['Ann', 'Bob'] })
    const rows = [
      { from: 1, name: 'Mud', mark: true },
      { from: 5, name: 'Gold', mark: true },
    ]
    const table = { name: 'Finds', of: 'region', dice: 'D6', plus: 'addedValue', rows }
    front.do({ type: 'setTable', fromRound: 1, table })
    front.give('Ann', 'A1')
    const [{ armyId }, regionId] = [playerOf(front.campaign, front.id('Ann')), front.region('A1')]
    const change = { kind: 'track', trackId: 'addedValue', subjectId: regionId, amount: 2 }
    front.do({ type: 'adjust', change })
    const rolls = [{ armyId, regionId, table: 'table-1', atWill: true, dice: [3] }]
    return [front, () => front.do({ type: 'rollOnTables', rolls })]
  }

  test('is shown with the row to which a correction has led it', () => {
    const [front, roll] = prospected()
    const shown = () => markRolled(front.campaign, front.campaign.rolls[0]).name
    roll()
    expect(shown()).toBe('Gold')
    front.do({ type: 'removeAdjustment', id: front.campaign.adjustments.at(-1).id })
    expect([shown(), front.marks(front.region('A1'))]).toEqual(['Mud', ['Mud']])
  })

  test('has phones fetch the map again, since its mark is drawn there', () => {
    const [front, roll] = prospected()
    const edition = mapEditionOf(front.campaign)
    roll()
    expect(mapEditionOf(front.campaign)).not.toBe(edition)
  })
})

test('every fourth region allows another banner', () => {
  const front = frontOf('banners').raise({ 'Ann 1': 'A1', 'Ann 2': 'A2' })
  front.give('Ann', 'A1 A2 A3')
  front.turn({ 'Ann 1': 'B1' })
  expect(front.value('levies', front.id('Ann'))).toBe(1)
})

test('influence buys a neighbour or a beaten enemy’s tile, and lapses; a mine pays for mercenaries', () => {
  const front = frontOf('tiles', { orders: false })
  front.give('Ann', 'A1')
  front.give('Bob', 'F6 F5')
  const { armyId } = playerOf(front.campaign, front.id('Ann'))
  const open = (name) =>
    offersFor(front.campaign, { armyId, regionId: front.region(name) }).flatMap(
      ({ action, isOpen }) => (isOpen ? textIn('en', action.name) : []),
    )
  const take = (action, name) =>
    front.do({
      type: 'takeAction',
      armyId,
      actionId: front.actionId(action),
      regionId: name && front.region(name),
    })
  expect([open('B1'), open('C1'), open('F5')]).toEqual([['Settle'], [], []])
  front.play(['Ann', 900, 'Bob', 0])
  take('Annex', 'F5')
  take('Dig a mine', 'A1')
  expect([
    front.owner('F5'),
    front.value('influence', front.id('Ann')),
    misfitsOf(front.campaign),
  ]).toEqual(['Ann', 1, []])

  front.play(['Ann', 0, 'Bob', 0])
  expect(front.value('influence', front.id('Ann'))).toBe(2)
  front.do({
    type: 'rollOnTables',
    rolls: owedBy(front.campaign).rolls.map((roll) => ({ ...roll, dice: [5] })),
  })
  take('Hire mercenaries')
  front.seat(['Ann', 'Bob'])
  expect(front.campaign.rounds[2].battles[0].sides.map(({ budget }) => budget).sort()).toEqual([
    1000, 1075,
  ])

  const result = { kind: 'winner', winner: 1 }
  front.do({ type: 'recordResult', battleId: front.campaign.rounds[0].battles[0].id, result })
  expect([front.owner('F5'), told(misfitsOf(front.campaign)[0].told)]).toEqual([
    'Ann',
    expect.stringContaining('Annex'),
  ])
})

test('a corps eats, starves far from its depot, and is made good when it halts near it', () => {
  const front = frontOf('marches', { pace: 99 }).raise({ 'Ann 1': 'F6' })
  front.do({
    type: 'importLists',
    lists: [{ player: 'Ann', list: listOf([unit('Foot', { models: 20, points: null })]) }],
  })
  front.amend('Ann 1', { unitIds: [front.unit('Ann', 'Foot').id] })
  front.give('Ann', 'A1')
  front.do({
    type: 'adjust',
    change: { kind: 'mapMark', subjectId: front.region('A1'), name: 'Depot' },
  })
  const state = () => [
    front.value('rations', front.force('Ann 1').id),
    sizeOfForce(front.campaign, front.force('Ann 1')).strength,
    front.value('stores', front.region('A1')),
  ]
  for (let turn = 0; turn < 5; turn++) front.turn()
  expect(state()).toEqual([0, 20, 10])
  for (let turn = 0; turn < 4; turn++) front.turn()
  expect(state()).toEqual([0, 16, 12])
  front.turn({ 'Ann 1': 'F5 F4 F3 F2 F1 E1 D1 C1' })
  expect(state()).toEqual([0, 16, 12])
  front.turn()
  expect(state()).toEqual([5, 18, 7])
  front.turn()
  front.do({ type: 'raiseForce', ownerId: front.id('Bob'), regionId: front.region('B1') })
  front.turn()
  expect(state()[0]).toBe(4)
})

test.each([
  [{ rules: [{ on: 'game', then: [{ add: 1, to: 'rations' }] }] }, 'belongs to forces'],
  [{ rules: [{ on: 'force', then: [{ take: true }] }] }, 'take'],
  [{ rules: [{ on: 'region', then: [{ add: 1, to: 'stores', from: 'stores' }] }] }, 'from'],
  [{ actions: [{ name: 'Dig', of: 'army', marchOn: 3, then: [] }] }, 'marchOn'],
])('a map rule that cannot run is refused (%#)', (fields, word) => {
  expect(refusalOf(validate(presetSchema, { ...shippedPreset('marches'), ...fields }))).toContain(
    word,
  )
})
