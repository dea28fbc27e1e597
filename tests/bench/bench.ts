/** `npm run bench`: each row's first call and median, against its target. Exits 1 if one is missed. */
import { cpus } from 'node:os'
import { oddsOf } from '../../shared/dice/odds'
import { commandRoll, rolesRoll } from '../../shared/rules/encounter/procedures'
import { planApproach } from '../../shared/rules/raid/planner'
import { approachRoll } from '../../shared/rules/raid/procedures'

const RUNS = 21
const APPROACH = Array.from({ length: 40 }, (_, at) => ({
  distanceCm: 99 - 2 * at,
  obstacle: at % 2 === 0,
  extraDie: at % 3 === 0,
}))

const ROWS = [
  ['odds of 30 dice a side', 50, () => oddsOf(commandRoll({ defender: 30, attacker: 30 }))],
  ['the same, ties rolled again', 50, () => oddsOf(rolesRoll([27, 27]))],
  ['odds of a 40-action approach', 50, () => oddsOf(approachRoll(APPROACH))],
  ['the planner, for all 40 actions', 50, () => planApproach(APPROACH, false)],
]

function timed(work) {
  const start = performance.now()
  work()
  return performance.now() - start
}

const results = ROWS.map(([work, target, run]) => {
  const first = timed(run)
  const median = Array.from({ length: RUNS }, () => timed(run)).sort((a, b) => a - b)[RUNS >> 1]
  return {
    work,
    'first (ms)': +first.toFixed(1),
    'median (ms)': +median.toFixed(1),
    'target (ms)': target,
    met: median < target,
  }
})

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`)
console.table(results)
if (results.some(({ met }) => !met)) process.exitCode = 1
