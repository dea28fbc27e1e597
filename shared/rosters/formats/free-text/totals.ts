/** Tells the sums that a text states from its units, whatever it calls them. */
import { sum } from '../../../core/lists'
import { say, type Message } from '../../../core/message'
import { withoutNoise } from '../../../core/numbers'
import type { DraftUnit } from '../../finish'
import type { Line } from '../lines'
import type { Amount, Block } from './blocks'

export interface Row {
  block: Block
  units: DraftUnit[]
  /** Its line gives a count, as no title or total does. */
  isCounted: boolean
}

export const costOf = (rows: Row[]): number =>
  withoutNoise(sum(rows.flatMap(({ units }) => units.map(({ points }) => points ?? 0))))

/** A first line such as "Border patrol, 500 pts" costs as much as all the others together. */
export function isTitle(rows: Row[], firstLine: Line | undefined): boolean {
  const [first, ...others] = rows
  if (!first || first.isCounted || first.block.head.number !== firstLine?.number) return false
  const [points, rest] = [first.block.points ?? 0, costOf(others)]
  if (rest === 0 || points < rest) return false
  const standsApart = first.block.category === undefined && others[0]?.block.category !== undefined
  return (
    standsApart ||
    (others.length >= 2 &&
      (points === rest || (points % 250 === 0 && (points < 1.25 * rest || points >= 1000))))
  )
}

/** A last line that costs as much as all those above it is their total, in whatever language. */
export function isClosingTotal(rows: Row[]): boolean {
  const last = rows.at(-1)
  return (
    rows.length > 2 && last?.isCounted === false && last.block.points === costOf(rows.slice(0, -1))
  )
}

/** Leaves out each row that only adds up the rows just below it, or those since the last such row. */
export function withoutSubtotals(rows: Row[]): Row[] {
  const costs = rows.map((row) => costOf([row]))
  function addsUp(at: number, way: 1 | -1): boolean {
    let [total, count] = [0, 0]
    for (
      let other = at + way;
      total < (costs[at] ?? 0) && other >= 0 && other < rows.length;
      other += way
    ) {
      total += costs[other] ?? 0
      count += 1
    }
    return count > 1 && total === costs[at]
  }
  return rows.filter((row, at) => row.isCounted || !(addsUp(at, 1) || addsUp(at, -1)))
}

export interface Checked {
  stated?: number
  limit?: number
  warnings: Message[]
  /** The figures that are the sum of nothing. */
  left: Line[]
}

/** `costs` has the cost of each block, and `title` is the figure in the list's title. */
export function checkAmounts(amounts: Amount[], costs: number[], title?: number): Checked {
  const total = withoutNoise(sum(costs))
  const checked: Checked = { warnings: [], left: [] }
  const claims: number[] = []
  for (const [at, { line, kind, points, after }] of amounts.entries()) {
    const isRun = (from: number, to: number): boolean =>
      from < to && withoutNoise(sum(costs.slice(from, to))) === points
    const isOutside = after === 0 || after === costs.length
    const closes = [0, ...amounts.slice(0, at).map((it) => it.after), after - 1].some((from) =>
      isRun(from, after),
    )
    const opens = [...amounts.slice(at + 1).map((it) => it.after), costs.length].some((to) =>
      isRun(after, to),
    )
    const isTheOnlyTotal = kind === 'total' && amounts.length === 1
    const isPartial = kind === 'heading' ? opens : closes && !isTheOnlyTotal
    if (points === total && (isOutside || kind === 'total')) claims.push(points)
    else if (
      isPartial &&
      !(kind !== 'subtotal' && at === amounts.length - 1 && after === costs.length)
    ) {
      continue
    } else if (kind === 'total' || (kind === 'figure' && isOutside)) claims.push(points)
    else if (kind === 'figure') checked.left.push(line)
    else checked.warnings.push(say('list.subtotalDiffers', { line: line.number, stated: points }))
  }
  const wrong = claims.filter((it) => it !== total)
  if (claims.includes(total) && wrong.every((it) => isALimit(it, total))) {
    return { ...checked, stated: total, limit: wrong[0] ?? title }
  }
  if (wrong.length > 0) return { ...checked, stated: wrong.at(-1) }
  if (title === undefined || !isALimit(title, total)) return { ...checked, stated: title }
  return {
    ...checked,
    limit: title,
    warnings: [...checked.warnings, say('list.underItsTitle', { title, summed: total })],
  }
}

function isALimit(points: number, total: number): boolean {
  return points % 250 === 0 && points > total
}
