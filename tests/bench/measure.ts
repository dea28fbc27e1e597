export const centile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1]
export const median = (values) => centile(values, 0.5)

export async function timed(work) {
  const start = performance.now()
  await work()
  return performance.now() - start
}

/** Runs the works in turn, so that a busy moment weighs on all alike. The first turn only warms up. */
export async function inTurns(turns, ...works) {
  const times = works.map(() => [])
  for (let turn = 0; turn <= turns; turn++) {
    for (const [at, work] of works.entries()) times[at].push(await timed(work))
  }
  return times.map((each) => median(each.slice(1)))
}

const rounded = (value) => Number(value.toPrecision(3))

export function againstLimit(work, ours, limit, unit = 'ms') {
  return { work, ours: rounded(ours), beside: '', target: `≤ ${limit} ${unit}`, met: ours <= limit }
}

export function againstFloor(work, ours, floor, times) {
  const ratio = ours / floor
  return {
    work,
    ours: rounded(ours),
    beside: rounded(floor),
    ratio: rounded(ratio),
    target: `≤ ${rounded(times)} ×`,
    met: ratio <= times,
  }
}
