/** For a longer search, `BIVOUAC_SEEDS=2-50` runs it all again with each of those seeds. */
import { expect, test } from 'vitest'
import { CLOSING_STEPS } from '../../../shared/battle/closing-steps'
import { CONDITION_RULES, SCENARIO_RULES } from '../../../shared/battle/referees'
import { COMMAND_TYPES } from '../../../shared/campaign/commands/perform'
import { range } from '../../../shared/core/lists'
import {
  afterAPurchase,
  atTheDesk,
  atTheLimits,
  atWar,
  beforeTheLastRound,
  fourRoundsIn,
  inAChapter,
  underWay,
  withALargerBudget,
} from '../../support/random/openings'
import { COMMANDS, RandomRun } from '../../support/random/run'
import { STEPS } from '../../support/random/steps'

const RULE_SETS = [...Object.values(SCENARIO_RULES), ...Object.values(CONDITION_RULES)]
const STEP_NAMES = [CLOSING_STEPS, ...RULE_SETS.map(({ steps }) => steps)].flatMap(Object.keys)

const [FIRST_SEED, LAST_SEED = FIRST_SEED] = (process.env.BIVOUAC_SEEDS ?? '1')
  .split('-')
  .map(Number)
const SEEDS = range(LAST_SEED - FIRST_SEED + 1).map((at) => FIRST_SEED + at)

/** An opening, how many changes to make to it, and the share of steps at the desk, in percent. */
const RUNS = [
  [(seed) => atTheDesk('encounter', seed), 50, 85],
  [(seed) => atTheDesk('night-raid', seed), 35, 80],
  [(seed) => atTheDesk('crossing', seed), 25, 70],
  [underWay, 40, 10],
  [underWay, 40, 10],
  [underWay, 40, 10],
  [underWay, 40, 10],
  [fourRoundsIn, 50, 0],
  ...['banners', 'tiles', 'marches'].map((name) => [(seed) => atWar(name, seed), 45, 0]),
  [withALargerBudget, 6, 0],
  [atTheLimits, 12, 5],
  [beforeTheLastRound, 12, 5],
]

/** Spare runs make up for bad luck, so that a new generator does not call for a new seed. */
const SPARE_RUNS = range(4).flatMap(() => [
  [withALargerBudget, 2, 0],
  [afterAPurchase, 4, 0],
  [inAChapter, 8, 0],
  [(seed) => atWar('banners', seed), 8, 0],
  RUNS[3],
  ...RUNS.slice(0, 3),
])

test('every command and every step of the desk has a generator', () => {
  expect(Object.keys(COMMANDS).sort()).toEqual(COMMAND_TYPES.toSorted())
  expect(Object.keys(STEPS).sort()).toEqual(STEP_NAMES.toSorted())
})

test.each(SEEDS)(
  'random commands all succeed, lose nothing, preview what they rewrite, leave a sound file, and can be undone (seed %i)',
  (seed) => {
    const untried = new Set([...COMMAND_TYPES, ...STEP_NAMES])
    for (const [at, [open, changes, stepShare]] of [...RUNS, ...SPARE_RUNS].entries()) {
      if (at >= RUNS.length && untried.size === 0) break
      const runSeed = seed * 100 + at
      const run = new RandomRun(open(runSeed).campaign, runSeed, untried)
      run.play(changes, stepShare)
      run.undoAndRedoAll()
    }
    expect([...untried], 'These never changed the campaign').toEqual([])
  },
)
