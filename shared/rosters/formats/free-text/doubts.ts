/** The warnings on a reading that the text does not settle. */
import { say, type Message } from '../../../core/message'
import { namesASection } from '../../sections'
import { markedPrices, type Pricing } from './prices'
import { costOf, type Row } from './totals'
import { readUnitLine } from './unit-line'

/** Under this many points, a line that looks like a title may well be one unit. */
const SMALL_ARMY = 750

/** A unit may happen to cost as much as all the others, so only a line set apart is surely no unit. */
export function sumsInDoubt(
  title: Row | undefined,
  closing: Row | undefined,
  rows: Row[],
): Message[] {
  const [first] = rows
  const isAmongUnits =
    title &&
    (first?.block.head.number === title.block.head.number + 1 ||
      (costOf([title]) < SMALL_ARMY && !first?.block.category && costOf([title]) === costOf(rows)))
  return [isAmongUnits ? title : undefined, closing].flatMap((row) =>
    row ? say('list.takenForTheTotal', { line: row.block.head.number }) : [],
  )
}

/** In a list with its prices first, a second price on a line is most likely another unit, or the total. */
const SECOND_PRICE =
  /(?<![\d(]|\p{L})\d{2,} ?[-,:] ?(?:\d+ ?x? ?)?\p{Lu}|\D \d{3,}\b(?!\))|\d{2,} (?:\d+x? )?\p{Lu}/u

/** The warnings for a list whose stated total, if any, does not confirm the reading. */
export function doubtsAbout(rows: Row[], pricing: Pricing, stated: number | undefined): Message[] {
  const several = rows.filter(
    ({ units, block }) =>
      units.length > 1 && !block.isPricedEach && readUnitLine(block.text)?.pricedEach !== 'yes',
  )
  const crowded = rows.filter(({ block }) =>
    pricing.name === 'first'
      ? SECOND_PRICE.test(block.text.replace(/^\d+ ?[x×]? ?\d*/, '')) ||
        block.details.some(({ priced, text }) => priced ?? /\p{L} \d{2,}$/u.test(text))
      : markedPrices(block.text).length > 0,
  )
  return [
    ...several.map(({ block, units }) =>
      say('list.costOfSeveral', {
        line: block.head.number,
        count: units.length,
        each: units[1]?.points ?? 0,
      }),
    ),
    ...possibleTotals(rows).map(({ block }) =>
      say('list.mayBeTheTotal', { line: block.head.number }),
    ),
    ...crowded.map(({ block }) => say('list.secondCost', { line: block.head.number })),
    ...(pricing.name !== 'first' && stated === undefined ? [say('list.readLoosely')] : []),
  ]
}

/** A unit may cost as much as its neighbours together, so a subtotal is only sure by its name or its indent. */
export function subtotalsInDoubt(listed: Row[], kept: Row[]): Message[] {
  return listed.flatMap((row, at) => {
    const { head, text } = row.block
    const headsTheNext = (listed[at + 1]?.block.head.indent ?? 0) > head.indent
    const isSure = kept.includes(row) || headsTheNext || namesASection(text)
    return isSure ? [] : say('list.takenForASubtotal', { line: head.number })
  })
}

/** A first or last line with no count that costs about as much as all the others may be a title or a total. */
function possibleTotals(rows: Row[]): Row[] {
  const ends = rows.length > 2 ? [rows[0], rows.at(-1)] : []
  return ends.flatMap((row) =>
    row &&
    !row.isCounted &&
    costOf([row]) >= 0.9 * (costOf(rows) - costOf([row])) &&
    costOf([row]) >= 500
      ? row
      : [],
  )
}
