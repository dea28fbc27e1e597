import { forecastOf } from '../../shared/campaign/forecast/forecast'
import { trialCampaign } from '../../shared/campaign/forecast/trial'
import { oddsOf } from '../../shared/dice/odds'
import { seededRandom } from '../../shared/dice/random'
import { ruleOn } from '../../shared/rules/cover/attack'
import { commandRoll, rolesRoll } from '../../shared/rules/encounter/procedures'
import { planApproach } from '../../shared/rules/raid/planner'
import { approachRoll } from '../../shared/rules/raid/procedures'
import { valueOf } from '../support/results'
import { skirmish } from '../support/terrain'
import { againstLimit, inTurns } from './measure'

const RUNS = 21
const APPROACH = Array.from({ length: 40 }, (_, at) => ({
  distanceCm: 99 - 2 * at,
  obstacle: at % 2 === 0,
  extraDie: at % 3 === 0,
}))

/** Gives each run a table of its own, on which the attack is possible: the other kind ends early. */
function onFreshTables(sizes) {
  const tables = []
  for (let seed = 0; tables.length <= RUNS; seed++) {
    const table = skirmish(seededRandom(seed), sizes)
    if (ruleOn(table).possible) tables.push(table)
  }
  return () => ruleOn(tables.pop())
}

const ATTRITION = valueOf(trialCampaign('attrition', 12))

const ROWS = [
  ['odds of 30 dice a side', 50, () => oddsOf(commandRoll({ defender: 30, attacker: 30 }))],
  ['the same, ties rolled again', 50, () => oddsOf(rolesRoll([27, 27]))],
  ['odds of a 40-action approach', 50, () => oddsOf(approachRoll(APPROACH))],
  ['the planner, for all 40 actions', 50, () => planApproach(APPROACH, false)],
  [
    '10 models a side, 20 pieces of 12 points',
    4,
    onFreshTables({ models: 10, pieces: 20, corners: 12, reach: 90 }),
  ],
  [
    '100 a side, 200 pieces of 200 points',
    2000,
    onFreshTables({ models: 100, pieces: 200, corners: 200, reach: 15 }),
  ],
  ['2,000 seasons of 12 players over 6 rounds', 2000, () => forecastOf(ATTRITION, 6)],
]

export async function engineRows() {
  const rows = []
  for (const [work, limit, run] of ROWS) {
    const [ms] = await inTurns(limit < 1000 ? RUNS : 5, run)
    rows.push(againstLimit(`${work} (ms)`, ms, limit))
  }
  return rows
}
