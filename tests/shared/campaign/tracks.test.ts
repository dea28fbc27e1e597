import { describe, expect, test } from 'vitest'
import { checkList } from '../../../shared/campaign/armies/list-state'
import { realmOf } from '../../../shared/campaign/map/holdings'
import { atlasOf } from '../../../shared/campaign/map/regions'
import { firstOpenRound } from '../../../shared/campaign/model/state-of-play'
import { readPastedCells } from '../../../shared/campaign/progress/pasted-cells'
import { stateAfter } from '../../../shared/campaign/progress/state'
import { awardsOf } from '../../../shared/campaign/reports/awards'
import { playMadeUpGame } from '../../../shared/campaign/reports/made-up-game'
import { describeCut } from '../../../shared/campaign/reports/player-history'
import { League } from '../../support/league'
import { refusalOf, told, valueOf } from '../../support/results'

const NAMES = ['Ann', 'Bob', 'Cy']
const opened = (parts) => {
  const league = new League(NAMES, parts)
  league.pair()
  return league
}
const withTrack = (terms, rules) =>
  opened({ tracks: [{ id: 'gold', name: 'Gold', of: 'player', ...terms }], rules })
const adding = (add, more) => [{ add, to: 'gold', ...more }]

describe('a track', () => {
  test('keeps an entry past its cap, counts it up to the cap, and says so', () => {
    const league = withTrack({ mostPerRound: 4, weight: 1 })
    league.enter('Ann', 'gold', 3)
    league.enter('Ann', 'gold', 3)
    const cut = stateAfter(league.campaign).entriesOf(league.id('Ann')).at(-1)
    expect(told(describeCut(league.campaign, cut))).toBe(
      'Gold is at its limit: only 1 of 3 counted.',
    )
    league.pair()
    league.enter('Ann', 'gold', 2)
    expect([league.value('Ann', 'gold', 1), league.points().Ann]).toEqual([4, 6])
    league.do({ type: 'setTrackTerms', trackId: 'gold', fromRound: 1, terms: { weight: 1 } })
    expect(league.points().Ann).toBe(8)
  })

  test('stays within its limits after each step', () => {
    const league = withTrack({ start: 5, min: 0, max: 10 })
    const values = [8, -3, -20, 1].map(
      (amount) => (league.enter('Ann', 'gold', amount), league.value('Ann', 'gold')),
    )
    expect(values).toEqual([10, 7, 0, 1])
  })

  test('gives a point for every five, and carries the rest to the next round', () => {
    const league = withTrack({ weight: 1, weightPer: 5 })
    league.enter('Ann', 'gold', 8)
    league.pair()
    league.enter('Ann', 'gold', 2)
    expect([league.standings(1)[0].points, league.points().Ann]).toEqual([1, 2])
  })

  test('starts again each round, and the points that it gave stay', () => {
    const league = withTrack({ reset: true, start: 1, weight: 2 })
    league.enter('Ann', 'gold', 3)
    league.pair()
    expect([league.value('Ann', 'gold', 1), league.value('Ann', 'gold')]).toEqual([4, 1])
    expect(league.points()).toEqual({ Ann: 8, Bob: 2, Cy: 2 })
  })

  test('has a new weight only from the round that is named', () => {
    const league = withTrack({ weight: 1 })
    league.enter('Ann', 'gold', 3)
    league.pair()
    league.do({ type: 'setTrackTerms', trackId: 'gold', fromRound: 2, terms: { weight: 10 } })
    league.enter('Ann', 'gold', 1)
    expect(league.points().Ann).toBe(13)
  })

  test('of a team counts for the team alone, and an army’s stays with the army', () => {
    const league = opened({
      tracks: ['team', 'army'].map((of) => ({ id: of, name: of, of, weight: 1 })),
    })
    league.team('Red', 'Ann', 'Bob')
    league.enter('Ann', 'team', 4)
    league.enter('Bob', 'army', 2)
    league.do({ type: 'startNewArmy', playerId: league.id('Bob') })
    expect([league.value('Bob', 'team'), league.value('Bob', 'army')]).toEqual([4, 0])
    expect([league.points(), league.teamPoints()]).toEqual([{ Ann: 0, Bob: 2, Cy: 0 }, { Red: 6 }])
  })

  test('that has entries is retired, one that a rule needs is kept, and any other is removed', () => {
    const league = withTrack({}, [{ on: 'game', then: adding(1) }])
    for (const name of ['Relics', 'Typo']) league.do({ type: 'addTrack', name })
    league.enter('Ann', 'track-1', 7)
    expect(refusalOf(league.try({ type: 'removeTrack', trackId: 'gold' }))).toContain(
      'still uses “Gold”',
    )
    for (const trackId of ['track-1', 'track-2']) league.do({ type: 'removeTrack', trackId })
    expect(league.campaign.tracks.map(({ name, retired }) => [name, retired])).toEqual([
      ['Gold', undefined],
      ['Relics', true],
    ])
    expect(league.value('Ann', 'track-1')).toBe(7)
  })

  test('makes a round with entries part of the past', () => {
    const league = withTrack({})
    league.enter('Ann', 'gold', 1)
    expect(refusalOf(league.try({ type: 'unpairRound', round: 1 }))).toContain('has entries')
    league.pair()
    expect(firstOpenRound(league.campaign)).toBe(2)
  })

  test('can earn an award', () => {
    const league = withTrack({})
    league.enter('Bob', 'gold', 3)
    league.do({
      type: 'setAwards',
      awards: [{ most: 'gold' }, { name: 'Best sport', to: [league.id('Cy')] }, { name: 'Later' }],
    })
    expect(
      awardsOf(league.campaign).map(({ name, players }) => `${told(name)} ${players[0].name}`),
    ).toEqual(['Gold Bob', 'Best sport Cy'])
  })
})

describe('the grid', () => {
  test('replaces its own cell, and leaves an entry that has a reason', () => {
    const league = withTrack({})
    const cell = { trackId: 'gold', subjectId: league.id('Ann') }
    league.do({ type: 'adjust', change: { kind: 'track', ...cell, amount: 10 }, reason: 'Loot' })
    const values = [3, 3, 5, 0].map((amount) => {
      league.do({ type: 'enterTracks', round: 1, cells: [{ ...cell, amount }] })
      return league.value('Ann', 'gold')
    })
    expect(values).toEqual([13, 13, 15, 10])
  })

  const named = (...names) => names.map((name) => ({ id: name, name }))
  const paste = (text, row = 0, column = 0) =>
    readPastedCells(text, {
      holders: named(...NAMES),
      tracks: named('Built', 'Painted'),
      row,
      column,
    })

  test.each([
    ['1\t2\r\n\t4,5\r\n', [], 'Ann Built 1, Ann Painted 2, Bob Painted 4.5'],
    ['7\n\n9', [0, 1], 'Ann Painted 7, Cy Painted 9'],
    ['cy\t3\n Ann \t1\t2', [1, 0], 'Cy Built 3, Ann Built 1, Ann Painted 2'],
    ['Player\tpainted\tBuilt\nBob\t6\t1', [], 'Bob Painted 6, Bob Built 1'],
    ['Painted\n5\n6', [1, 0], 'Bob Painted 5, Cy Painted 6'],
  ])('reads %j', (text, at, expected) => {
    const cells = valueOf(paste(text, ...at))
    expect(
      cells.map(({ subjectId, trackId, amount }) => `${subjectId} ${trackId} ${amount}`).join(', '),
    ).toBe(expected)
  })

  test.each([
    ['Ann\t1\nBo\t2', 'is called “Bo”'],
    ['1\t2\t3', 'Row 1, column 3 of what was pasted: This cell falls outside'],
    ['Ann\t1\nAnn\t2', '“Ann” comes twice'],
    ['Ann\tyes', '“yes” is not a number'],
    ['Name\tBuilt\tBased\nAnn\t1\t1', 'no track “Based”'],
  ])('refuses %j', (text, cause) => {
    expect(refusalOf(paste(text))).toContain(cause)
  })
})

describe('a rule', () => {
  /** Ann beats Bob twice, loses to Cy with Bob as her ally, and draws with a guest. */
  test.each([
    [{}, 4],
    [{ if: { outcome: 'win' } }, 2],
    [{ unless: { outcome: 'win' } }, 2],
    [{ if: { row: 'Draw' } }, 1],
    [{ if: { newOpponent: true } }, 3],
    [{ if: { newOpponent: false } }, 1],
    [{ if: { allied: true, outcome: 'loss' } }, 1],
    [{ if: { guest: true } }, 1],
    [{ if: { scenario: 'ambush', role: 'attacker' } }, 1],
    [{ if: { role: 'defender' } }, 0],
    [{ if: { atLeast: { track: 'points', value: 6 } } }, 3],
    [{ if: { reached: { track: 'points', value: 6 } } }, 1],
    [{ unless: { behind: { track: 'points', value: 0 } } }, 3],
  ])('with %j runs %i times', (conditions, times) => {
    const league = withTrack({}, [{ on: 'game', ...conditions, then: adding(1) }])
    league.game('Ann', 'Bob', [9, 5])
    league.game('Ann', 'Bob', [9, 5], { scenario: 'ambush' })
    league.game(['Ann', 'Bob'], 'Cy', [0, 1])
    league.game('Ann', 'Visitor', [1, 1])
    expect(league.value('Ann', 'gold')).toBe(times)
  })

  test('counts by a track, a share of the budget or a gap, and can set a track', () => {
    const after = (then) => {
      const league = withTrack({ start: 7 }, [{ on: 'game', then }])
      league.enter('Bob', 'points', 10, 0)
      league.game('Ann', 'Bob', [0, 0])
      return league.value('Ann', 'gold')
    }
    expect(after(adding(1, { per: 'track', of: 'gold', each: 3 }))).toBe(9)
    expect(after(adding(5, { per: 'budget' }))).toBe(57)
    expect(after(adding(2, { per: 'gap', of: 'points', each: 3, most: 5 }))).toBe(12)
    expect(after([{ set: 2, to: 'gold' }])).toBe(2)
  })

  test('runs for a bye or a forfeit only if it names it', () => {
    const rules = [
      { on: 'game', then: adding(1) },
      { on: 'game', if: { outcome: 'bye' }, then: adding(10) },
    ]
    const league = new League(NAMES, {
      settings: { pairing: 'swiss' },
      tracks: [{ id: 'gold', name: 'Gold', of: 'player' }],
      rules,
    })
    league.seat(['Ann', 'Bob'], ['Cy'])
    league.record(1, { kind: 'forfeit', by: 1 })
    expect(NAMES.map((name) => league.value(name, 'gold'))).toEqual([1, 0, 10])
  })

  test('for those who have not played waits until the round is closed', () => {
    const league = withTrack({}, [{ on: 'round', if: { played: false }, then: adding(-1) }])
    league.game('Ann', 'Bob', [1, 0])
    expect(league.value('Cy', 'gold')).toBe(0)
    league.do({ type: 'setRoundOpen', round: 1, open: false })
    expect(NAMES.map((name) => league.value(name, 'gold'))).toEqual([0, 0, -1])
  })

  test('changes the budget of the next game, and of that one alone', () => {
    const rules = [{ on: 'game', if: { outcome: 'loss' }, then: [{ budget: 10 }] }]
    const league = new League(['Ann', 'Bob'], { settings: { pairing: 'swiss' }, rules })
    const bobsBudget = (scores) => {
      league.pair()
      const { budget } = checkList(league.campaign, league.player('Bob'))
      league.game('Ann', 'Bob', scores)
      return budget
    }
    expect([bobsBudget([1, 0]), bobsBudget([1, 1]), bobsBudget([1, 0])]).toEqual([1000, 1100, 1000])
  })

  test('that is changed or removed leaves earlier rounds as they were', () => {
    const league = withTrack({}, [{ on: 'game', then: adding(1) }])
    league.do({
      type: 'setRule',
      fromRound: 2,
      id: 'rule-1',
      rule: { on: 'game', then: adding(10) },
    })
    league.do({ type: 'removeRule', fromRound: 3, id: 'rule-1' })
    for (const round of [1, 2, 3]) league.game('Ann', 'Bob', [1, 0], { round })
    expect([1, 2, 3].map((round) => league.value('Ann', 'gold', round))).toEqual([1, 11, 11])
  })

  test('gives its points with the game, so that they go when the game is not among the best', () => {
    const league = new League(NAMES, {
      settings: { bestGames: 1 },
      rules: [{ on: 'game', then: [{ add: 1, to: 'points' }] }],
    })
    league.game('Ann', 'Bob', [1, 0])
    league.game('Ann', 'Cy', [0, 1])
    expect(league.points().Ann).toBe(4)
  })

  test('is tried on a made-up game', () => {
    const league = withTrack({ weight: 2 }, [
      { on: 'game', if: { outcome: 'win' }, then: adding(2) },
    ])
    expect(playMadeUpGame(league.campaign, 1, [9, 4]).map(({ total }) => total)).toEqual([7, 0])
  })
})

describe('a territory', () => {
  const paid = () => {
    const league = new League(['Ann', 'Bob'], { settings: { supply: true, supplyShare: 0 } })
    league.do({ type: 'generateMap', regions: 3 })
    const territoryId = league.campaign.territories[0].id
    league.do({ type: 'grantTerritory', territoryId, ownerId: league.id('Ann') })
    const play = (round) => league.game('Ann', 'Bob', [1, 0], { round })
    ;[1, 2, 3].forEach(play)
    return { league, territoryId, play }
  }

  test('pays a new income from the next round, unless an earlier one is named', () => {
    const { league, territoryId, play } = paid()
    league.do({ type: 'editTerritory', territoryId, changes: { income: 200 } })
    play(4)
    expect([3, 4].map((round) => league.value('Ann', 'supply', round))).toEqual([150, 350])
    league.do({ type: 'editTerritory', territoryId, fromRound: 1, changes: { income: 10 } })
    expect(league.value('Ann', 'supply')).toBe(230)
  })

  test('that is removed stays in the past, and pays nothing for its time away', () => {
    const { league, territoryId, play } = paid()
    league.do({ type: 'removeTerritory', territoryId })
    expect([2, undefined].map((round) => atlasOf(league.campaign, round).regions.length)).toEqual([
      3, 2,
    ])
    play(4)
    expect([3, 4].map((round) => realmOf(league.campaign, league.id('Ann'), round).length)).toEqual(
      [1, 0],
    )
    league.do({ type: 'editTerritory', territoryId, changes: { retired: false } })
    expect(league.value('Ann', 'supply')).toBe(150)
  })
})
