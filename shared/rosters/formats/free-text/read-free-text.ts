/** Reads a text in every layout that we know. `choose-reading.ts` then takes the best reading. */
import { LIMITS } from '../../../core/limits'
import { range, sum, unique } from '../../../core/lists'
import { withoutNoise } from '../../../core/numbers'
import type { Draft } from '../../finish'
import { asUnread, splitCount, splitOptions, toUnit, unfold, type Line } from '../lines'
import { cutIntoBlocks, type Block, type Cut, type SignedLine } from './blocks'
import { doubtsAbout, subtotalsInDoubt, sumsInDoubt } from './doubts'
import { markedPrices, PRICINGS, withoutBullet, type Priced, type Pricing } from './prices'
import { findTitle, headOf } from './head'
import { withSigns } from './signed-lines'
import { checkAmounts, costOf, isClosingTotal, withoutSubtotals, type Row } from './totals'
import { modelsAmong, readUnitLine } from './unit-line'

export interface FreeReading {
  draft: Draft
  needsATotal: boolean
  isPriceFirst: boolean
}

/** The ways to read the same blocks. Only the first is taken without a total to bear it out. */
const TWISTS = [
  'none',
  'priceOfAll',
  'priceOfEach',
  'gearCostsExtra',
  'subtotals',
  'allAreUnits',
] as const
type Twist = (typeof TWISTS)[number]

export function readFreeText(lines: Line[]): FreeReading[] {
  const signed = withSigns(lines)
  // "200 20 Pikes" can only be a cost and a count.
  const hasCostAndCount = lines.some(({ text }) => /^\d{2,} \d{1,2} \p{L}/u.test(text))
  const isTitled = signed.some(({ sign }) => sign?.kind === 'title')
  return PRICINGS.flatMap((pricing) => {
    const priced = signed.map((line): SignedLine => ({ ...line, priced: pricing.priceOf(line) }))
    return [true, false].flatMap((nested) => {
      const cut = cutIntoBlocks(priced, pricing, nested)
      if (!isConvincing(cut, pricing, isTitled)) return []
      // A text with far too many units is only read far enough to be refused.
      const isTooLong = cut.blocks.splice(2 * LIMITS.unitsPerRoster).length > 0
      const twists = TWISTS.filter(
        (twist) => twist === 'none' || (!isTooLong && mayApply(twist, cut)),
      )
      return twists.map((twist) => ({
        draft: draftOf(priced, cut, pricing, twist),
        needsATotal:
          twist !== 'none' ||
          !nested ||
          (pricing.needsATotal === true && !(pricing.name === 'first' && hasCostAndCount)),
        isPriceFirst: pricing.name === 'first',
      }))
    })
  })
}

function mayApply(twist: Twist, { blocks }: Cut): boolean {
  if (twist === 'priceOfAll' || twist === 'priceOfEach') {
    return blocks.some(({ text }) => (readUnitLine(text)?.copies ?? 1) > 1)
  }
  if (twist !== 'gearCostsExtra') return true
  // "- 20 x Gutrippaz (300)" is a unit, however deep it is set.
  const costed = blocks.flatMap(({ details }) => details.flatMap(({ priced }) => priced ?? []))
  const isAUnit = ({ points, rest }: Priced): boolean => points >= 50 && /^([3-9]|\d\d)/.test(rest)
  return costed.length > 0 && !costed.some(isAUnit)
}

/** "See you at 8" reads as a unit too, and "1 - Ann, 2 - Bob" as a list with its prices first. */
function isConvincing(
  { blocks, left, amounts }: Cut,
  { name }: Pricing,
  isTitled: boolean,
): boolean {
  const priced = blocks.filter(({ points }) => points !== undefined)
  const statesItsTotal = isTitled || amounts.some(({ kind }) => kind === 'total')
  if (statesItsTotal && name === 'after' && priced.length > 0) return true
  if (left.length > 4 * blocks.length + 4) return false
  if (name === 'below') return priced.length > 1 && priced.length > 0.6 * blocks.length
  if (name === 'first') {
    return priced.length > left.length / 3 && priced.some(({ points = 0 }, at) => points > at + 1)
  }
  const isPlainlyAUnit = ({ head, text, points }: Block): boolean =>
    markedPrices(head.text).length > 0 ||
    (points !== undefined && (readUnitLine(text)?.models ?? 1) > 1)
  return blocks.length > 1 || blocks.some(isPlainlyAUnit)
}

const GEAR_COST = / [[(]\+?\d+(?: ?\p{L}+\.?)?[\])]/gu
const WITH = /(?<!einheit(?:en)?) (?:with|avec|mit) /i

function rowOf(block: Block, pricing: Pricing, twist: Twist): Row {
  const text =
    pricing.name === 'below' ? block.text.replace(GEAR_COST, '').replace(WITH, ', ') : block.text
  const {
    name,
    models,
    copies,
    pricedEach,
    options: own,
  } = readUnitLine(text) ?? { name: text, copies: 1, options: [] }
  const gear = block.details.flatMap((line) =>
    splitOptions(
      withoutBullet(line.text)
        .replace(GEAR_COST, '')
        .replace(/^\d+ with /, ''),
    ),
  )
  const options = [...own, ...gear]
  const extra =
    twist === 'gearCostsExtra' ? sum(block.details.map(({ priced }) => priced?.points ?? 0)) : 0
  const isEach =
    twist === 'priceOfEach' ||
    block.isPricedEach === true ||
    pricedEach === 'yes' ||
    (pricedEach === 'perhaps' && twist !== 'priceOfAll')
  const points =
    block.points === undefined ? undefined : (block.points + extra) / (isEach ? 1 : copies)
  const size = models ?? modelsAmong(name, options, block.details) ?? modelsByCost(block)
  const unit = {
    name,
    models: size,
    options: unique(options),
    category: block.category,
    line: block.head.number,
  }
  return {
    block,
    isCounted: (models ?? 1) > 1 || copies > 1,
    units: range(copies).map((at) => toUnit({ ...unit, points: shareOf(points, copies, at) })),
  }
}

/** BattleScribe lists a unit's models under it, each kind with its share of the cost. */
function modelsByCost({ details, points }: Block): number | undefined {
  const kinds = details.filter(({ text, priced }) => priced && /^\. [^.]/.test(text))
  const counts = kinds.map(({ text }) => splitCount(withoutBullet(text)).count)
  const isWhole = sum(kinds.map(({ priced }) => priced?.points ?? 0)) === points
  return isWhole && counts.some((count) => count > 1) ? sum(counts) : undefined
}

/** Shares are rounded to hundredths, and the first takes what is left over. */
function shareOf(points: number | undefined, copies: number, at: number): number | undefined {
  if (points === undefined) return undefined
  const rounded = Math.floor(withoutNoise(100 * points)) / 100
  return at > 0 ? rounded : withoutNoise(points * copies - rounded * (copies - 1))
}

function draftOf(lines: SignedLine[], cut: Cut, pricing: Pricing, twist: Twist): Draft {
  const all = cut.blocks.map((block) => rowOf(block, pricing, twist))
  const findsSums = twist !== 'allAreUnits'
  const closing = findsSums && isClosingTotal(all) ? all.at(-1) : undefined
  const opening = all.filter((row) => row !== closing)
  const title = findTitle(lines, findsSums && pricing.name !== 'first' ? opening : [])
  // An app gives a cost of 0 to the choices that it lists above the army.
  const isAChoice = ({ block }: Row): boolean =>
    title !== undefined && block.points === 0 && !block.category
  const listed = opening.filter((row) => row !== title?.row && !isAChoice(row))
  const rows = twist === 'subtotals' ? withoutSubtotals(listed) : listed
  const amounts = cut.amounts.filter(({ line }) => line !== title?.line)
  if (closing) {
    amounts.push({
      line: closing.block.head,
      kind: 'total',
      points: costOf([closing]),
      after: all.length,
    })
  }
  const costs = all.map((row) => (rows.includes(row) ? costOf([row]) : 0))
  const checked = checkAmounts(amounts, costs, title?.points)
  const isConfirmed = checked.stated === costOf(rows)
  const isPriceFirst = pricing.name === 'first'
  const { explained, ...head } = headOf(lines, cut, { title, isConfirmed, isPriceFirst })
  const left = unique([...(title?.row?.block.details ?? []), ...cut.left, ...checked.left])
  const statesATotal = cut.amounts.some(({ kind }) => kind === 'total')
  return {
    ...head,
    format:
      isPriceFirst && /^\d+ - /.test(rows[0]?.block.head.text ?? '') ? 'newrecruit-text' : 'text',
    stated: checked.stated,
    limit: head.limit ?? checked.limit,
    units: unfold(rows, ({ units }) => units),
    unread: left
      .filter((line) => !explained.includes(line))
      .sort((a, b) => a.number - b.number)
      .map(asUnread),
    warnings: [
      ...checked.warnings,
      ...(statesATotal ? [] : sumsInDoubt(title?.row, closing, rows)),
      ...subtotalsInDoubt(listed, rows),
      ...(isConfirmed ? [] : doubtsAbout(rows, pricing, checked.stated)),
    ],
  }
}
