import { describe, expect, test } from 'vitest'
import { shippedPreset } from '../../../shared/campaign/presets/shipped'
import { League } from '../../support/league'
import { refusalOf } from '../../support/results'

const TWENTY = shippedPreset('team-league').scale
const pointsAfter = (scores, parts, more) => {
  const league = new League(['Ann', 'Bob'], parts)
  league.game('Ann', 'Bob', scores, more)
  return [league.points().Ann, league.points().Bob]
}

// prettier-ignore
test.each([
  [0, 10], [150, 10], [151, 12], [450, 12], [451, 14], [750, 14], [751, 16],
  [1050, 16], [1051, 18], [1350, 18], [1351, 20], [5000, 20],
])('a lead of %i is worth %i of 20, to either side', (lead, points) => {
  expect(pointsAfter([100 + lead, 100], { scale: TWENTY })).toEqual([points, 20 - points])
  expect(pointsAfter([100, 100 + lead], { scale: TWENTY })).toEqual([20 - points, points])
})

test('a scale in percent follows the budget, and a winning draw needs a lead', () => {
  const rows = [
    { from: 0, name: 'Draw', draw: true, points: [6, 4] },
    { from: 10, name: 'Win', points: [8, 2] },
    { from: 10, ratio: 3, name: 'Rout', points: [10, 0] },
  ]
  const parts = { scale: { by: 'percent', rows }, settings: { budget: 2000 } }
  expect(pointsAfter([300, 300], parts)).toEqual([5, 5])
  expect(pointsAfter([499, 300], parts)).toEqual([6, 4])
  expect(pointsAfter([500, 300], parts)).toEqual([8, 2])
  expect(pointsAfter([900, 300], parts)).toEqual([10, 0])
})

test('a win without scores is the narrowest, and a forfeit has its own points', () => {
  const league = new League(['Ann', 'Bob'], {
    scale: TWENTY,
    settings: { pairing: 'swiss', forfeitPoints: -5 },
  })
  league.seat(['Ann', 'Bob'])
  league.record(1, { kind: 'winner', winner: 1 })
  expect(league.points()).toEqual({ Ann: 8, Bob: 12 })
  league.record(1, { kind: 'forfeit', by: 1 })
  expect(league.points()).toEqual({ Ann: 12, Bob: -5 })
})

describe('the margin to win', () => {
  const settings = { marginToWin: 100 }

  test('applies to every scenario, so 300–260 draws an Ambush', () => {
    expect(pointsAfter([300, 260], { settings }, { scenario: 'ambush' })).toEqual([1, 1])
  })

  test('is reached by a raid’s Elixir once converted, which the tie-breaks then add up', () => {
    const league = new League(['Ann', 'Bob'], { settings })
    league.game('Ann', 'Bob', [7, 6], { scenario: 'night-raid' })
    league.game('Ann', 'Bob', [470, 0])
    expect(league.standings()[0]).toMatchObject({
      points: 6,
      tieBreaks: { scored: 1170, difference: 570 },
    })
  })

  test('leaves a stored campaign its results, until the organizer asks from some round on', () => {
    const league = new League(['Ann', 'Bob'], {
      settings: { ...settings, scaleEveryScenario: false },
    })
    league.game('Ann', 'Bob', [300, 260], { scenario: 'ambush' })
    league.do({ type: 'changeSettings', fromRound: 2, values: { scaleEveryScenario: true } })
    league.game('Ann', 'Bob', [300, 260], { scenario: 'ambush', round: 2 })
    expect(league.points()).toEqual({ Ann: 4, Bob: 1 })
  })
})

test('a rule follows a row that is renamed, and keeps that row from being removed', () => {
  const rules = [
    { on: 'game', if: { row: 'massacre', outcome: 'win' }, then: [{ add: 1, to: 'points' }] },
  ]
  const league = new League(['Ann', 'Bob'], { scale: TWENTY, rules })
  league.game('Ann', 'Bob', [2000, 0])
  const rows = TWENTY.rows.with(-1, { ...TWENTY.rows.at(-1), name: 'Tabled' })
  league.do({ type: 'setScale', fromRound: 1, scale: { by: 'lead', rows } })
  expect(league.points()).toEqual({ Ann: 21, Bob: 0 })
  expect(refusalOf(league.try({ type: 'setScale', fromRound: 1, scale: null }))).toContain(
    '“Tabled”',
  )
})

test('a rule of a later round follows a renamed row too', () => {
  const league = new League(['Ann', 'Bob'], { scale: TWENTY })
  league.do({
    type: 'setRule',
    fromRound: 2,
    rule: { on: 'game', if: { row: 'Massacre' }, then: [{ add: 1, to: 'points' }] },
  })
  const rows = TWENTY.rows.with(-1, { ...TWENTY.rows.at(-1), name: 'Carnage' })
  league.do({ type: 'setScale', fromRound: 1, scale: { by: 'lead', rows } })
  expect(league.rules()).toContain(
    'From round 2: After each game, if the result is “Carnage”: add 1 to Campaign points.',
  )
})
