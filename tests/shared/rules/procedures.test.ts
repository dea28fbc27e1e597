import { expect, test } from 'vitest'
import { askRules } from '../../../shared/battle/ask-rules'
import { planApproach } from '../../../shared/rules/raid/planner'
import { refusalOf, valueOf } from '../../support/results'

const outcomeOf = (procedure, input, dice = []) =>
  valueOf(askRules({ procedure, input, dice })).outcome

test.each([
  [
    'raid.vigilance',
    { vigilance: 4, distanceCm: 40, obstacle: true },
    [5],
    { difficulty: 6, needs: 5, success: true },
  ],
  [
    'raid.vigilance',
    { vigilance: 6, distanceCm: 35, obstacle: true, moreThanWalk: true, extraDie: true },
    [2, 3],
    { difficulty: 3, needs: 3, success: true },
  ],
  [
    'raid.vigilance',
    { vigilance: 4, distanceCm: 80, obstacle: true },
    [],
    { difficulty: 10, needs: 'impossible', success: false },
  ],
  [
    'raid.approach',
    { actions: [{ distanceCm: 60 }, { distanceCm: 45, obstacle: true }, { distanceCm: 20 }] },
    [5, 3, 2],
    { alarmAt: 3, failed: 1 },
  ],
  [
    'raid.score',
    { evacuated: 3, eliminated: 2, failedVigilance: 4, defenderSpent: 1 },
    [],
    { defender: 19, attacker: 14, winner: 'defender' },
  ],
  ['encounter.budget', { points: 1255 }, [2, 5], { budgets: [1255, 1380] }],
  [
    'encounter.roles',
    { aggression: [1, 0] },
    [4, 1, 1, 1, 6, 2, 2, 1, 1, 1, 1, 4, 1, 1],
    { attacker: 1 },
  ],
  [
    'encounter.terrain',
    { method: 'mutual', defender: 2, attacker: 3 },
    [6, 5, 6, 6, 1],
    { defenderMoves: 1, attackerMoves: 2 },
  ],
  [
    'encounter.command',
    { defender: 3, attacker: 2 },
    [4, 5, 6, 3, 4],
    { loser: 'attacker', reserves: 2 },
  ],
  [
    'encounter.skirmish',
    { defender: { infantry: 1 }, attacker: { infantry: 3, other: 2 } },
    [4, 5, 6],
    { redeploy: 0, reserves: 1 },
  ],
  ['encounter.reserve', {}, [4], { arrival: 'opponent-places' }],
  ['encounter.clock', { total: 15 }, [6, 2, 1], { turns: 3 }],
  ['raid.approach', { actions: [{ distanceCm: 100 }] }, [], { alarmAt: null, failed: 0 }],
  [
    'raid.approach',
    { actions: [{ distanceCm: 100 }], impossibleFails: true },
    [],
    { alarmAt: null, failed: 1 },
  ],
  [
    'raid.approach',
    { actions: [{ distanceCm: 5 }, { distanceCm: 5 }, { distanceCm: 5 }] },
    [2],
    { alarmAt: 2, failed: 0 },
  ],
  ['raid.score', { defenderSpent: 2 }, [], { defender: -2, attacker: 0, winner: 'attacker' }],
  [
    'raid.score',
    { evacuated: 1, eliminated: 2 },
    [],
    { defender: 10, attacker: 10, winner: 'draw' },
  ],
  ['encounter.budget', { points: 1000 }, [3, 1], { budgets: [1000, 1000] }],
  [
    'encounter.terrain',
    { method: 'defender', defender: 5, attacker: 2 },
    [6, 6],
    { defenderMoves: 0, attackerMoves: 2 },
  ],
  [
    'encounter.terrain',
    { method: 'random', defender: 5, attacker: 2 },
    [],
    { defenderMoves: 0, attackerMoves: 0 },
  ],
  ['encounter.skirmish', { defender: { other: 5 } }, [4, 4, 4, 4, 4], { redeploy: 4, reserves: 0 }],
  ['night.moon', {}, [6], { moon: 'full' }],
  ['night.sight', { vision: 'night' }, [3, 4], { inches: 21 }],
  ['night.sight', { vision: 'night', moon: 'full', torches: true }, [], { inches: 24 }],
  [
    'night.target',
    { sightInches: 7, distanceInches: 7, cover: 'partial' },
    [],
    { visible: true, cover: 'full' },
  ],
  [
    'night.target',
    { sightInches: 7, distanceInches: 30, inchesFromLight: 12 },
    [],
    { visible: true, cover: 'none' },
  ],
  ['night.sight', { vision: 'classic', moon: 'new' }, [5], { inches: 5 }],
  ['night.sight', { vision: 'night', moon: 'new' }, [5], { inches: 30 }],
  ['night.sight', { vision: 'classic', moon: 'full' }, [5, 1], { inches: 18 }],
  ['night.sight', { vision: 'night', moon: 'full' }, [5, 1], { inches: 36 }],
  [
    'night.target',
    { sightInches: 7, distanceInches: 7.1, inchesFromLight: 12.1 },
    [],
    { visible: false, cover: 'partial' },
  ],
  [
    'night.target',
    { sightInches: 2, distanceInches: 60, targetTorches: true, cover: 'partial' },
    [],
    { visible: true, cover: 'partial' },
  ],
])('%s of %j with dice %j', (procedure, input, dice, outcome) => {
  expect(outcomeOf(procedure, input, dice)).toEqual(outcome)
})

// An outcome is written as the values of its fields.
test.each([
  [
    'raid.vigilance',
    { vigilance: 4, distanceCm: 40, obstacle: true },
    { '6 5 true': '1/3', '6 5 false': '2/3' },
  ],
  [
    'raid.vigilance',
    { vigilance: 6, distanceCm: 35, obstacle: true, moreThanWalk: true, extraDie: true },
    { '3 3 true': '8/9', '3 3 false': '1/9' },
  ],
  [
    'raid.approach',
    { actions: [{ distanceCm: 60 }, { distanceCm: 45, obstacle: true }, { distanceCm: 20 }] },
    { '2 0': '1/6', '3 1': '35/108', 'null 2': '13/36', 'null 3': '4/27' },
  ],
  [
    'encounter.budget',
    { points: 1255 },
    { '[1255,1255]': '2/3', '[1380,1255]': '1/6', '[1255,1380]': '1/6' },
  ],
  ['encounter.roles', { aggression: [1, 0] }, { '0': '64/93', '1': '29/93' }],
  [
    'encounter.terrain',
    { method: 'mutual', defender: 2, attacker: 3 },
    {
      '2 3': '1/7776',
      '2 2': '5/2592',
      '2 1': '25/2592',
      '2 0': '125/7776',
      '1 3': '5/3888',
      '1 2': '25/1296',
      '1 1': '125/1296',
      '1 0': '625/3888',
      '0 3': '25/7776',
      '0 2': '125/2592',
      '0 1': '625/2592',
      '0 0': '3125/7776',
    },
  ],
  [
    'encounter.command',
    { defender: 3, attacker: 2 },
    {
      'attacker 1': '5/16',
      'attacker 2': '5/32',
      'attacker 3': '1/32',
      'null 0': '5/16',
      'defender 1': '5/32',
      'defender 2': '1/32',
    },
  ],
  [
    'encounter.skirmish',
    { defender: { infantry: 1 }, attacker: { infantry: 3, other: 2 } },
    { '0 1': '7/8', '0 0': '1/8' },
  ],
  ['encounter.reserve', {}, { 'owner-places': '1/3', 'opponent-places': '1/3', late: '1/3' }],
  [
    'encounter.clock',
    { total: 15 },
    {
      '2': '5/18',
      '3': '25/54',
      '4': '133/648',
      '5': '91/1944',
      '6': '77/11664',
      '7': '5/8748',
      '8': '47/1679616',
      '9': '1/1679616',
    },
  ],
  ['night.moon', {}, { full: '1/6', gibbous: '2/3', new: '1/6' }],
  [
    'night.sight',
    { vision: 'night' },
    {
      '36': '1/36',
      '33': '1/18',
      '30': '1/12',
      '27': '1/9',
      '24': '5/36',
      '21': '1/6',
      '18': '5/36',
      '15': '1/9',
      '12': '1/12',
      '9': '1/18',
      '6': '1/36',
    },
  ],
])('the odds of %s of %j', (procedure, input, expected) => {
  const { odds } = valueOf(askRules({ procedure, input, odds: true }))
  const spelt = (outcome) =>
    Object.values(outcome)
      .map((value) => JSON.stringify(value).replaceAll('"', ''))
      .join(' ')
  expect(Object.fromEntries(odds.map(({ outcome, p }) => [spelt(outcome), p]))).toEqual(expected)
})

test.each([
  [4, 0, 2],
  [4, 9.9, 2],
  [4, 10, 3],
  [4, 29, 3],
  [4, 30, 4],
  [4, 59, 4],
  [4, 60, 5],
  [4, 79, 5],
  [4, 80, 6],
  [4, 99, 6],
  [4, 100, 'impossible'],
  [6, 9, 'automatic'],
  [6, 10, 2],
  [6, 119, 6],
  [6, 120, 'impossible'],
])('at vigilance %i and %d cm the guard needs %s', (vigilance, distanceCm, needs) => {
  const answer = askRules({
    procedure: 'raid.vigilance',
    input: { vigilance, distanceCm },
    seed: 1,
  })
  expect(valueOf(answer).outcome.needs).toBe(needs)
})

test('the planner gives the chance of the alarm, and the Elixir expected, by each action', () => {
  const outlook = planApproach(
    [{ distanceCm: 60 }, { distanceCm: 45, obstacle: true }, { distanceCm: 20 }],
    false,
  )
  const near = (value) => expect.closeTo(value, 9)
  expect(outlook).toEqual([
    { alarm: near(0), elixir: near(2 / 3) },
    { alarm: near(1 / 6), elixir: near(2 / 3 + 11 / 18) },
    { alarm: near(1 / 6 + 35 / 108), elixir: near(35 / 108 + 2 * (13 / 36) + 3 * (4 / 27)) },
  ])
})

test.each([
  ['raid.vigilance', { distanceCm: -1 }, 'distanceCm: -1 is too small: the minimum is 0.'],
  ['raid.vigilance', { distanceCm: 5, obstacles: true }, 'Unknown field: obstacles.'],
  ['raid.approach', { actions: [{}] }, 'actions[0].distanceCm: A value is missing.'],
  ['encounter.command', { defender: 101 }, 'A pool of 101 dice is past the limit of 100.'],
  ['encounter.roles', { aggression: [0, 98] }, 'A pool of 101 dice is past the limit of 100.'],
  ['encounter.clock', { total: 24 }, 'total: 24 is too large: the limit is 23.'],
  [
    'encounter.terrain',
    { method: 'odd' },
    'method: “odd” is not one of: mutual, defender, random.',
  ],
  ['constructor', {}, 'No procedure is named “constructor”. “bivouac rules” lists them.'],
])('%s refuses %j', (procedure, input, cause) => {
  expect(refusalOf(askRules({ procedure, input, odds: true }))).toBe(cause)
})
