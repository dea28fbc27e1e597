/** Orders, meetings and retreats, on a bare grid of squares. */
import { describe, expect, test } from 'vitest'
import { dieKey } from '../../../shared/campaign/forces/marching'
import { judgeOrder, orderOf, readPath } from '../../../shared/campaign/forces/orders'
import { planTurn } from '../../../shared/campaign/forces/plan-turn'
import { sizeOfForce } from '../../../shared/campaign/forces/standing-forces'
import { marksShownOn } from '../../../shared/campaign/forces/sight'
import { holdingsAfter } from '../../../shared/campaign/map/holdings'
import { playerView } from '../../../shared/campaign/reports/player-view'
import { mapAfter } from '../../../shared/campaign/map/map-history'
import { namesOn } from '../../../shared/campaign/model/lookup'
import { impactOf } from '../../../shared/campaign/reports/impact'
import { misfitsOf } from '../../../shared/campaign/reports/misfits'
import { nextSteps } from '../../../shared/campaign/reports/next-steps'
import { listOf, unit } from '../../support/desk'
import { Front } from '../../support/front'
import { refusalOf, told, valueOf } from '../../support/results'

const tables = (front) =>
  front.round.battles.map(
    ({ sides, reason }) =>
      `${told(reason)}: ${sides.map((it) => namesOn(front.campaign, it).join('+')).join(' at ')}`,
  )
const faultOf = (front, name) => {
  const { fault } = judgeOrder(
    front.campaign,
    front.force(name),
    orderOf(front.campaign, front.force(name).id),
  )
  return fault && told(fault)
}
const paint = (front, names, terrain) =>
  front.do({ type: 'paintTerrain', regionIds: front.regions(names), terrain })
const draw = (front, names, border) =>
  front.do({ type: 'setBorders', path: front.regions(names), border })

/** Ann has marched from A1 on Bob, who holds B1 and C1. */
function attacked(settings) {
  const front = new Front(settings).raise({ 'Ann 1': 'A1', 'Bob 1': 'B1' })
  front.give('Bob', 'B1 C1')
  front.turn({ 'Ann 1': 'B1' })
  return front
}

describe('marching', () => {
  test('a force takes the regions that it enters, and one with no order holds', () => {
    const front = new Front({ pace: 2 }).raise({ 'Ann 1': 'A1', 'Bob 1': 'F6' })
    front.turn({ 'Ann 1': 'B1 C1' })
    expect(front.places()).toEqual({ 'Ann 1': 'C1', 'Bob 1': 'F6' })
    expect(['A1', 'B1', 'C1'].map((it) => front.owner(it))).toEqual([undefined, 'Ann', 'Ann'])
    expect(nextSteps(front.campaign)).toEqual([{ kind: 'orders', round: 2 }])
  })

  test.each([
    ['never', [undefined, 'Bob']],
    ['free', ['Ann', 'Bob']],
    ['undefended', ['Ann', 'Ann']],
  ])('captures: %s', (captures, owners) => {
    const front = new Front({ pace: 2, captures }).raise({ 'Ann 1': 'A1' })
    front.give('Bob', 'C1')
    front.turn({ 'Ann 1': 'B1 C1' })
    expect([front.owner('B1'), front.owner('C1')]).toEqual(owners)
  })

  test.each([
    ['B1 C1 D1 E1', 'costs 4, but the force’s movement is 3: it stops in D1', 'D1', 'E1'],
    ['B1 D1', 'D1 does not border on B1', 'B1', 'D1'],
    ['A2', 'no route from A1 to A2', 'A1', 'A2'],
  ])(
    'the order %s says why it is illegal, goes as far as it may, and can be forced',
    (path, why, stop, end) => {
      for (const forced of [false, true]) {
        const front = new Front({ pace: 3 }).raise({ 'Ann 1': 'A1' })
        paint(front, 'A2', 'sea')
        front.order('Ann 1', path, { forced })
        expect(faultOf(front, 'Ann 1')).toContain(why)
        front.turn()
        expect(front.places()['Ann 1']).toBe(forced ? end : stop)
      }
    },
  )

  test.each([
    [2, 'A1'],
    [3, 'B1'],
  ])('a mountain is entered on a 3+: with a %i the force is in %s', (die, place) => {
    const front = new Front().raise({ 'Ann 1': 'A1' })
    paint(front, 'B1', 'mountain')
    front.turn({ 'Ann 1': 'B1' }, { dice: { [dieKey(front.force('Ann 1').id, 1)]: die } })
    expect(front.places()['Ann 1']).toBe(place)
  })

  test('a road stands in for the terrain, and a sea lane links regions that do not touch', () => {
    const front = new Front({ pace: 4, crossings: { plain: { cost: 3 } } }).raise({ 'Ann 1': 'A1' })
    paint(front, 'B1', 'mountain')
    draw(front, 'A1 B1 B2 C2', 'road')
    draw(front, 'C2 F6', 'seaLane')
    const path = valueOf(readPath(front.campaign, front.region('A1'), 'f6'))
    expect(path).toEqual(front.regions('B1 B2 C2 F6'))
    front.turn({ 'Ann 1': 'B1 B2 C2 F6' })
    expect([front.places()['Ann 1'], front.round.turn.marches[0].rolls]).toEqual(['F6', []])
  })

  test('taking a turn back gives the orders back, and the same dice fall again', () => {
    const front = new Front().raise({ 'Ann 1': 'A1' })
    paint(front, 'B1', 'swamp')
    front.turn({ 'Ann 1': 'B1' })
    const { turn } = front.round
    front.do({ type: 'unpairRound', round: 1 })
    expect(front.places()['Ann 1']).toBe('A1')
    front.turn()
    expect(front.round.turn).toEqual(turn)
  })

  test('the preview is what is kept', () => {
    const front = new Front().raise({ 'Ann 1': 'A1', 'Bob 1': 'B1' })
    front.order('Ann 1', 'B1')
    const { turn, meetings } = planTurn(front.campaign)
    front.turn()
    expect(front.round.turn).toEqual(turn)
    expect(front.round.battles[0].sides.map(({ budget }) => budget)).toEqual(
      meetings[0].sides.map(({ budget }) => budget),
    )
  })
})

describe('meeting', () => {
  test('enemies who enter one region stop there, and fight for it', () => {
    const front = new Front({ pace: 3 }).raise({ 'Ann 1': 'A1', 'Bob 1': 'C1' })
    front.give('Ann', 'B1')
    front.turn({ 'Ann 1': 'B1 B2 B3', 'Bob 1': 'B1 A1' })
    expect(tables(front)).toEqual(['Battle of B1: Bob at Ann'])
    expect(front.round.battles[0].territoryId).toBe(front.region('B1'))
  })

  test('enemies who cross one border do not pass each other', () => {
    const front = new Front().raise({ 'Ann 1': 'A1', 'Bob 1': 'B1' })
    front.turn({ 'Ann 1': 'B1', 'Bob 1': 'A1' })
    expect(new Set(Object.values(front.places())).size).toBe(1)
    expect(front.round.battles).toHaveLength(1)
  })

  test('a force that leaves as the enemy enters gets away', () => {
    const front = new Front().raise({ 'Ann 1': 'A1', 'Bob 1': 'B1' })
    front.turn({ 'Ann 1': 'B1', 'Bob 1': 'C1' })
    expect(tables(front)).toEqual([])
  })

  test('teammates fight side by side with their budgets added, and a player may have several battles', () => {
    const front = new Front().raise({
      'Ann 1': 'A1',
      'Cy 1': 'C1',
      'Bob 1': 'B1',
      'Ann 2': 'A6',
      'Bob 2': 'B6',
    })
    for (const name of ['Ann', 'Cy']) {
      front.do({ type: 'setTeam', playerId: front.id(name), team: 'Red' })
    }
    front.amend('Cy 1', { budget: 300 })
    front.turn({ 'Ann 1': 'B1', 'Cy 1': 'B1', 'Bob 2': 'A6' })
    expect(tables(front)).toEqual(['Battle of B1: Ann+Cy at Bob', 'Battle of A6: Bob at Ann'])
    expect(front.round.battles[0].sides.map(({ budget }) => budget)).toEqual([1300, 1000])
  })

  test('of three sides the weaker invader waits, and fights the winner in the next turn', () => {
    const front = new Front().raise({ 'Ann 1': 'A1', 'Bob 1': 'B1', 'Cy 1': 'C1' })
    front.amend('Cy 1', { budget: 500 })
    front.turn({ 'Ann 1': 'B1', 'Cy 1': 'B1' })
    expect(tables(front)).toEqual(['Battle of B1: Ann at Bob'])
    front.score(1, 9, 0)
    front.turn()
    expect(tables(front)).toEqual(['Battle of B1: Cy at Ann'])
  })

  test('a battle that is not played holds its forces, and its late result still moves them', () => {
    const front = attacked()
    front.order('Bob 1', 'B2')
    expect(faultOf(front, 'Bob 1')).toContain('tied up in a battle')
    front.turn()
    expect([tables(front), front.places()]).toEqual([[], { 'Ann 1': 'B1', 'Bob 1': 'B1' }])
    const result = { kind: 'winner', winner: 0 }
    front.do({ type: 'recordResult', battleId: front.campaign.rounds[0].battles[0].id, result })
    expect([front.places()['Bob 1'], front.owner('B1'), misfitsOf(front.campaign)]).toEqual([
      'C1',
      'Ann',
      [],
    ])
  })

  test.each([
    [499, true],
    [500, true],
    [501, false],
  ])('at 2 to 1, 1000 against %i is settled without a game: %s', (budget, isSettled) => {
    const front = new Front({ walkoverOdds: 2 }).raise({ 'Ann 1': 'A1', 'Bob 1': 'B1' })
    front.amend('Bob 1', { budget })
    front.turn({ 'Ann 1': 'B1' })
    expect(front.round.battles[0].result).toEqual(
      isSettled ? { kind: 'winner', winner: 0, walkover: true } : undefined,
    )
    front.do({ type: 'unpairRound', round: 1 })
    front.turn({}, { playedAnyway: [front.region('B1')] })
    expect(front.round.battles[0].result).toBeUndefined()
  })

  test('only a force’s own units take the field, and they give its budget', () => {
    const front = new Front().raise({ 'Ann 1': 'A1', 'Bob 1': 'B1' })
    front.do({
      type: 'importLists',
      lists: [{ player: 'Ann', list: listOf([unit('Pikes'), unit('Bows')]) }],
    })
    front.amend('Ann 1', { unitIds: [front.unit('Ann', 'Pikes').id] })
    front.turn({ 'Ann 1': 'B1' })
    const [{ seats, budget }] = front.round.battles[0].sides
    expect([seats[0].benched, budget]).toEqual([
      [front.unit('Ann', 'Bows').id],
      front.unit('Ann', 'Pikes').points,
    ])
  })
})

describe('falling back', () => {
  const rows = [
    { from: 0, name: 'Draw', draw: true, points: [1, 1] },
    { from: 1, name: 'Win', points: [3, 0] },
    { from: 10, name: 'Pursuit', points: [3, 0], fallBack: 2 },
    { from: 20, name: 'Rout', points: [3, 0], fallBack: 'scatter' },
  ]

  test.each([
    [0, 5, 'A1', 'B1'],
    [5, 5, 'A1', 'B1'],
    [9, 0, 'B1', 'C1'],
    [10, 0, 'B1', 'D1'],
    [20, 0, 'B1', 'off'],
  ])(
    'at %i to %i the invader is in %s and the defender in %s',
    (first, second, invader, defender) => {
      const front = attacked()
      front.do({ type: 'setScale', fromRound: 1, scale: { by: 'lead', rows } })
      front.score(1, first, second)
      expect(front.places()).toEqual({ 'Ann 1': invader, 'Bob 1': defender })
    },
  )

  test('a force with nowhere to go is scattered, and can be put back', () => {
    const front = new Front().raise({ 'Ann 1': 'B1', 'Bob 1': 'A1' })
    front.give('Ann', 'B1 A2')
    front.turn({ 'Ann 1': 'A1' })
    front.score(1, 5, 0)
    expect(front.places()['Bob 1']).toBe('off')
    front.amend('Bob 1', { regionId: front.region('F6') })
    expect(front.places()['Bob 1']).toBe('F6')
  })

  test('correcting an old battle keeps the later moves, and lists those that no longer fit', () => {
    const front = attacked()
    front.score(1, 5, 0)
    front.turn({ 'Bob 1': 'D1' })
    const before = front.campaign
    const result = { kind: 'winner', winner: 1 }
    front.do({ type: 'recordResult', battleId: before.rounds[0].battles[0].id, result })
    expect(front.places()).toEqual({ 'Ann 1': 'A1', 'Bob 1': 'D1' })
    const { misfits, forces } = impactOf(before, front.campaign)
    expect(misfits.map(told).join()).toContain(
      'Bob 1 set out from or fought in C1, but after a correction it was in B1',
    )
    expect(forces.map(told)).toEqual(['Ann 1: A1 instead of B1.'])
  })

  test('painting the map later changes no past retreat', () => {
    const front = attacked()
    front.score(1, 5, 0)
    draw(front, 'B1 C1', 'closed')
    expect([front.places()['Bob 1'], front.border('B1', 'C1')]).toEqual(['C1', 'closed'])
    expect(mapAfter(front.campaign, 0).forces.get(front.force('Bob 1').id).regionId).toBe(
      front.region('B1'),
    )
  })
})

describe('by hand', () => {
  test('a split shares the budget out, and a merge gives it back', () => {
    const front = new Front().raise({ 'Ann 1': 'A1' })
    const budgetOf = (name) => sizeOfForce(front.campaign, front.force(name)).budget
    front.do({ type: 'splitForce', forceId: front.force('Ann 1').id, part: 300 })
    expect([budgetOf('Ann 1'), budgetOf('Ann 2')]).toEqual([700, 300])
    front.do({
      type: 'mergeForces',
      forceId: front.force('Ann 2').id,
      intoId: front.force('Ann 1').id,
    })
    expect([budgetOf('Ann 1'), front.places()]).toEqual([1000, { 'Ann 1': 'A1' }])
  })

  test('a force that has a battle to fight cannot be split, and no two forces share a name', () => {
    const front = attacked()
    const forceId = front.force('Bob 1').id
    expect(refusalOf(front.try({ type: 'splitForce', forceId, part: 10 }))).toContain(
      'tied up in a battle',
    )
    expect(
      refusalOf(front.try({ type: 'editForce', forceId, changes: { name: 'ann 1' } })),
    ).toContain('already called')
  })

  test('an heir gets the forces with the army', () => {
    const front = new Front().raise({ 'Ann 1': 'A1' })
    front.do({ type: 'handArmyOver', playerId: front.id('Ann'), heir: 'Dee' })
    expect(front.force('Ann 1').owner.name).toBe('Dee')
  })

  test('two starting places are dealt in opposite corners', () => {
    const front = new Front({ players: ['Ann', 'Bob'], startingForces: 1 })
    front.do({ type: 'dealTerritories', apart: true })
    expect(['A1 F6', 'A6 F1']).toContain(Object.values(front.places()).sort().join(' '))
  })

  test('another grid keeps the cells that are named or in use, and one too large is refused', () => {
    const front = new Front().raise({ 'Ann 1': 'F6' })
    front.do({ type: 'editTerritory', territoryId: front.region('A1'), changes: { name: 'Mill' } })
    front.do({ type: 'generateGrid', grid: { shape: 'hex', columns: 3, rows: 3 } })
    expect([front.campaign.territories.length, front.places()['Ann 1']]).toEqual([9, 'C3'])
    expect(front.campaign.territories.find(({ name }) => name === 'Mill').cell).toBe(0)
    expect(
      refusalOf(front.try({ type: 'generateGrid', grid: { shape: 'hex', columns: 51, rows: 50 } })),
    ).toContain('2500')
  })
})

test('in fog, no trail of captures gives a force away', () => {
  const front = new Front({ pace: 2, fog: true, sight: 1 }).raise({
    'Ann 1': 'A1',
    'Bob 1': 'D1',
    'Cy 1': 'F6',
  })
  front.give('Cy', 'B1')
  front.turn({ 'Ann 1': 'B1 C1' })
  const shownTo = (name) => {
    const owners = holdingsAfter(playerView(front.campaign, { playerId: name && front.id(name) }))
    return front.regions('B1 C1').map((id) => owners.get(id) === front.id('Ann'))
  }
  expect(['Ann', 'Bob', 'Cy', undefined].map(shownTo)).toEqual([
    [true, true],
    [false, true],
    [true, false],
    [false, false],
  ])
})

describe('what an umpire does next', () => {
  const battleOf = (front) => front.round.battles[0]

  test('a table that forces made keeps its players', () => {
    const front = attacked()
    const [ann, bob, cy] = ['Ann', 'Bob', 'Cy'].map((name) => front.id(name))
    const battleId = battleOf(front).id
    for (const command of [
      { type: 'swapPlayers', round: 1, playerIds: [ann, cy] },
      { type: 'seatBattle', round: 1, sides: [[ann], [bob]], battleId },
    ]) {
      expect(refusalOf(front.try(command))).toContain('its players cannot change')
    }
    front.do({ type: 'seatBattle', round: 1, sides: [[ann], [cy]] })
    expect(battleOf(front)).toMatchObject({ id: battleId, territoryId: front.region('B1') })
  })

  test('a force dragged away and back still falls back', () => {
    const front = attacked()
    for (const name of ['C2', 'B1']) front.amend('Bob 1', { regionId: front.region(name) })
    front.score(1, 10, 0)
    expect(front.places()['Bob 1']).toBe('C1')
  })

  test('a round is not removed from under a split', () => {
    const front = attacked()
    front.raise({ 'Cy 1': 'F6' })
    expect(refusalOf(front.try({ type: 'unpairRound', round: 1 }))).toContain(
      'Cy 1 has been raised',
    )
  })

  test('a later alliance moves no old retreat', () => {
    const front = new Front().raise({ 'Ann 1': 'B1', 'Bob 1': 'A1' })
    front.give('Cy', 'A2')
    front.give('Ann', 'B1')
    front.turn({ 'Ann 1': 'A1' })
    front.score(1, 10, 0)
    for (const name of ['Bob', 'Cy']) {
      front.do({ type: 'setTeam', playerId: front.id(name), team: 'Red' })
    }
    expect(front.force('Bob 1').regionId).toBeUndefined()
  })

  test('a correction that leaves enemies together with no battle is listed', () => {
    const front = attacked().raise({ 'Cy 1': 'A2' })
    front.score(1, 10, 0)
    front.turn({ 'Cy 1': 'A1' })
    const result = { kind: 'scores', scores: [0, 10] }
    front.do({ type: 'recordResult', battleId: front.campaign.rounds[0].battles[0].id, result })
    expect(misfitsOf(front.campaign).map((it) => told(it.told))).toEqual([
      expect.stringContaining('Ann 1 and Cy 1 were together in A1'),
    ])
  })

  describe('with forces of units', () => {
    function twoCorps() {
      const front = new Front().raise({ 'Ann 1': 'A1', 'Ann 2': 'A1', 'Bob 1': 'B1' })
      const enlist = (...names) =>
        front.do({
          type: 'importLists',
          lists: [
            { player: 'Ann', list: listOf(names.map((name) => unit(name, { points: 100 }))) },
          ],
        })
      enlist('Pikes', 'Bows')
      const units = () =>
        Object.values(front.campaign.armies).flatMap(({ rosters }) => rosters.at(-1)?.units ?? [])
      const [pikes, bows] = units().map(({ id }) => id)
      front.amend('Ann 1', { unitIds: [pikes] })
      return { front, enlist, units, pikes, bows }
    }
    const worth = (front, name) => sizeOfForce(front.campaign, front.force(name)).budget

    test('one that loses its last unit is worth nothing, until it has another', () => {
      const { front, pikes } = twoCorps()
      front.amend('Ann 2', { unitIds: [pikes] })
      expect([worth(front, 'Ann 1'), worth(front, 'Ann 2')]).toEqual([0, 100])
      front.amend('Ann 1', { unitIds: [pikes] })
      expect([worth(front, 'Ann 1'), worth(front, 'Ann 2')]).toEqual([100, 0])
      front.do({ type: 'startNewArmy', playerId: front.id('Ann') })
      expect(worth(front, 'Ann 1')).toBe(0)
    })

    test('it does not merge with a bare budget', () => {
      const { front } = twoCorps()
      const merge = {
        type: 'mergeForces',
        forceId: front.force('Ann 2').id,
        intoId: front.force('Ann 1').id,
      }
      expect(refusalOf(front.try(merge))).toContain('both made of units')
    })

    test('a unit that joins the army stays out of the battle that waits', () => {
      const { front, enlist, units, bows } = twoCorps()
      front.turn({ 'Ann 1': 'B1' })
      enlist('Pikes', 'Bows', 'Knights')
      expect(battleOf(front).sides[0].seats[0].benched).toEqual([bows, units()[2].id])
    })
  })
})

test('in fog, a region’s marks show only to those who hold or see it', () => {
  const front = new Front({ fog: true, sight: 1 }).raise({ 'Ann 1': 'A1', 'Bob 1': 'F6' })
  front.give('Cy', 'B1')
  front.do({
    type: 'adjust',
    reason: '',
    change: { kind: 'mapMark', subjectId: front.region('B1'), name: 'Depot' },
  })
  const shownTo = (name) =>
    marksShownOn(
      playerView(front.campaign, { playerId: name && front.id(name) }),
      front.region('B1'),
    ).length
  expect(['Ann', 'Bob', 'Cy', undefined].map(shownTo)).toEqual([1, 0, 1, 0])
})
