/** Text with no reader of its own is read in every layout that we know, for the best reading to be taken. */
import { LIMITS } from '../../../core/limits'
import { range, sum, unique } from '../../../core/lists'
import { say, type Message } from '../../../core/message'
import { withoutNoise } from '../../../core/numbers'
import type { Draft } from '../../finish'
import { label } from '../../label'
import { figure, splitOptions, toUnit, unfold, unread, type Line } from '../lines'
import { cutIntoBlocks, type Block, type Cut, type SignedLine } from './blocks'
import { bare, markedPrices, PRICINGS, type Pricing } from './prices'
import { signOf } from './signs'
import { checkAmounts, costOf, isClosingTotal, isTitle, withoutSubtotals, type Row } from './totals'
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
  const signed = lines.map((line) => ({ ...line, sign: signOf(line) }))
  return PRICINGS.flatMap((pricing) => {
    const priced = signed.map((line): SignedLine => ({ ...line, priced: pricing.priceOf(line) }))
    return [true, false].flatMap((nested) => {
      const cut = cutIntoBlocks(priced, pricing, nested)
      if (!isConvincing(cut, pricing)) return []
      // A text with far too many units is only read far enough to be refused.
      const twists =
        cut.blocks.splice(2 * LIMITS.unitsPerRoster).length > 0 ? TWISTS.slice(0, 1) : TWISTS
      return twists.map((twist) => ({
        draft: draftOf(priced, cut, pricing, twist),
        needsATotal: twist !== 'none' || !nested || pricing.needsATotal === true,
        isPriceFirst: pricing.name === 'first',
      }))
    })
  })
}

/** "See you at 8" reads as a unit too, and "1 - Ann, 2 - Bob" as a list with its prices first. */
function isConvincing({ blocks, left }: Cut, { name }: Pricing): boolean {
  const priced = blocks.filter(({ points }) => points !== undefined)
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

const GEAR_COST = / ?[[(]\+?\d+(?: ?\p{L}+\.?)?[\])]/gu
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
      bare(line.text)
        .replace(GEAR_COST, '')
        .replace(/^\d+ with /, ''),
    ),
  )
  const options = [...own, ...gear]
  const extra =
    twist === 'gearCostsExtra' ? sum(block.details.map(({ priced }) => priced?.points ?? 0)) : 0
  const isEach =
    twist === 'priceOfEach' ||
    pricedEach === 'yes' ||
    (pricedEach === 'perhaps' && twist !== 'priceOfAll')
  const points =
    block.points === undefined ? undefined : (block.points + extra) / (isEach ? 1 : copies)
  const size = models ?? modelsAmong(name, options, block.details)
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

/** Shares are rounded to hundredths, and the first takes what is left over. */
function shareOf(points: number | undefined, copies: number, at: number): number | undefined {
  if (points === undefined) return undefined
  const rounded = Math.floor(withoutNoise(100 * points)) / 100
  return at > 0 ? rounded : withoutNoise(points * copies - rounded * (copies - 1))
}

function draftOf(lines: SignedLine[], cut: Cut, pricing: Pricing, twist: Twist): Draft {
  const all = cut.blocks.map((block) => rowOf(block, pricing, twist))
  const top = lines.find(({ sign }) => sign?.kind !== 'aside')
  const closing = twist !== 'allAreUnits' && isClosingTotal(all) ? all.at(-1) : undefined
  const title =
    twist !== 'allAreUnits' &&
    pricing.name !== 'first' &&
    isTitle(
      all.filter((it) => it !== closing),
      top,
    )
      ? all[0]
      : undefined
  const listed = all.filter((row) => row !== title && row !== closing)
  const rows = twist === 'subtotals' ? withoutSubtotals(listed) : listed
  const heading =
    top?.sign?.kind === 'heading' && /^(\+\+|#(?!#))/.test(top.text) && top.sign.points
      ? top.sign
      : undefined
  const amounts = [
    ...cut.amounts.filter(({ line }) => !heading || line !== top),
    ...(closing
      ? [
          {
            line: closing.block.head,
            kind: 'total' as const,
            points: costOf([closing]),
            after: all.length,
          },
        ]
      : []),
  ]
  const ofLimit = /(\d+) ?\/ ?(\d+)/.exec(title?.block.head.text ?? '')
  const costs = all.map((row) => (rows.includes(row) ? costOf([row]) : 0))
  const checked = checkAmounts(
    amounts,
    costs,
    figure(ofLimit?.[1]) ?? title?.block.points ?? heading?.points,
  )
  const isConfirmed = checked.stated === costOf(rows)
  const firstUnit = rows[0]?.block.head.number ?? 0
  const preamble = [
    ...(title?.block.details ?? []),
    ...cut.left.filter(({ number }) => number < firstUnit),
  ].sort((a, b) => a.number - b.number)
  // An app names the faction under the title, and a tournament list opens with its player.
  const described = title && isConfirmed ? preamble : []
  const signature =
    pricing.name === 'first' && cut.left[0] === top && !/\d\d/.test(top?.text ?? '')
      ? top
      : undefined
  const told = (kind: string): string | undefined =>
    lines.flatMap(({ sign }) => (sign?.kind === kind && 'text' in sign ? sign.text : []))[0]
  const left = [...new Set([...preamble, ...cut.left, ...checked.left])].filter(
    (line) => line !== signature && !described.includes(line),
  )
  return {
    format:
      pricing.name === 'first' && /^\d+ - /.test(rows[0]?.block.head.text ?? '')
        ? 'newrecruit-text'
        : 'text',
    name: told('name') ?? title?.units[0]?.name.replace(/ \d+ ?\/$/, '') ?? heading?.text,
    faction: told('faction') ?? described[0]?.text,
    player: label(told('player') ?? signature?.text),
    stated: checked.stated,
    limit:
      figure(ofLimit?.[2]) ??
      lines.flatMap(({ sign }) => (sign?.kind === 'limit' ? sign.points : []))[0] ??
      checked.limit,
    units: unfold(rows, ({ units }) => units),
    unread: left.sort((a, b) => a.number - b.number).map(unread),
    warnings: [
      ...checked.warnings,
      ...(cut.amounts.some(({ kind }) => kind === 'total')
        ? []
        : sumsInDoubt(title, closing, rows)),
      ...(isConfirmed ? [] : doubtsAbout(rows, pricing, checked.stated)),
    ],
  }
}

/** A unit may happen to cost as much as all the others, so only a line set apart is surely no unit. */
function sumsInDoubt(title: Row | undefined, closing: Row | undefined, [first]: Row[]): Message[] {
  const isAmongUnits = title && first?.block.head.number === title.block.head.number + 1
  return [isAmongUnits ? title : undefined, closing].flatMap((row) =>
    row ? say('list.takenForTheTotal', { line: row.block.head.number }) : [],
  )
}

/** In a list with its prices first, a second price on a line is most likely another unit, or the total. */
const SECOND_PRICE =
  /(?<![\d(]|\p{L})\d{2,} ?[-,:] ?(?:\d+ ?x? ?)?\p{Lu}|\D \d{3,}\b(?!\))|\d{2,} (?:\d+x? )?\p{Lu}/u

/** What a total would have settled. */
function doubtsAbout(rows: Row[], pricing: Pricing, stated: number | undefined): Message[] {
  const several = rows.filter(
    ({ units, block }) => units.length > 1 && readUnitLine(block.text)?.pricedEach !== 'yes',
  )
  const crowded = rows.filter(({ block }) =>
    pricing.name === 'first'
      ? SECOND_PRICE.test(block.text.replace(/^\d+ ?[x×]? ?\d*/, '')) ||
        block.details.some(({ priced }) => priced)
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
    ...crowded.map(({ block }) => say('list.secondCost', { line: block.head.number })),
    ...(pricing.name !== 'first' && stated === undefined ? [say('list.readLoosely')] : []),
  ]
}
