/** Cuts a text into units, each with the lines under it, by one guess at its layout. */
import { categoryFor } from '../../sections'
import type { Line } from '../lines'
import { BULLET, markedPrices, withoutBullet, type Priced, type Pricing } from './prices'
import { FREE_OF_CHARGE, IN_CAPITALS, type Sign } from './signs'
import { EACH, readUnitLine } from './unit-line'

export interface SignedLine extends Line {
  sign?: Sign
  priced?: Priced
}

export interface Block {
  head: Line
  /** The unit's line without its cost, and with whatever was wrapped from it. */
  text: string
  points?: number
  /** Its cost stood on a line of its own, as "60 pts each". */
  isPricedEach?: boolean
  category?: string
  details: SignedLine[]
}

/** A line that states a sum, with how many units stand above it. */
export interface Amount {
  line: Line
  kind: 'total' | 'subtotal' | 'figure' | 'heading'
  points: number
  after: number
}

export interface Cut {
  blocks: Block[]
  amounts: Amount[]
  left: Line[]
}

/** A figure that could be a cost. "Level 2" and "12x Pikeman" are not. */
const COST_LIKE = /(?<![\d(]|\p{L})\d{2,}(?!\d| ?[x×"″']|\p{L})/u
/** Neither is ever the rest of the line above: "300 - Pikemen", "5 Hussars". */
const OPENS_WITH_A_PRICE = /^\d{2,} ?[-,:] /
const OPENS_WITH_A_COUNT = /^(\d+ ?[x×] ?)?\d+ \p{Lu}/u
const ONLY_GEAR =
  /^(\d+ with\b|\[\p{L}[^\]]*\]$|(enhancement|optimisation|verbesserung)s? ?:)|\((\d+["″], )?A\d+[,)]/iu

/** With `nested`, a line that is set deeper than the first unit's is gear even if it has a cost. */
export function cutIntoBlocks(lines: SignedLine[], pricing: Pricing, nested: boolean): Cut {
  const cut: Cut = { blocks: [], amounts: [], left: [] }
  const heads = lines.filter(({ sign, priced }) => priced && !sign)
  const isParagraphed = heads.filter(({ afterBlank }) => afterBlank).length > 0.7 * heads.length
  let category: string | undefined
  let open: Block | undefined

  function takeSign(line: SignedLine, sign: Sign): void {
    if (sign.kind === 'figure' && open && open.points === undefined && pricing.name === 'below') {
      open.points = sign.points
      if (EACH.test(line.text)) open.isPricedEach = true
    } else if (
      'points' in sign &&
      sign.points !== undefined &&
      sign.kind !== 'limit' &&
      sign.kind !== 'title'
    ) {
      cut.amounts.push({ line, kind: sign.kind, points: sign.points, after: cut.blocks.length })
    }
    if (sign.kind === 'heading') category = categoryFor(sign.text)
    open = undefined
  }

  function begin(line: SignedLine): void {
    open = {
      head: line,
      text: line.priced?.rest ?? withoutBullet(line.text),
      points: line.priced?.points,
      category,
      details: [],
    }
    cut.blocks.push(open)
  }

  function takeUnpriced(line: SignedLine): void {
    const isUnder = open !== undefined && !line.afterBlank
    const isCosted = COST_LIKE.test(line.text) || markedPrices(line.text).length > 0
    if (pricing.name === 'first') {
      const mayBeAUnit =
        isCosted || OPENS_WITH_A_COUNT.test(line.text) || IN_CAPITALS.test(line.text)
      if (!open || !isUnder || mayBeAUnit) cut.left.push(line)
      // A mail wraps a long line in the middle of its options.
      else if (open.text.includes(',') && open.details.length === 0) open.text += ` ${line.text}`
      else open.details.push(line)
    } else if (OPENS_WITH_A_PRICE.test(line.text)) cut.left.push(line)
    else if (FREE_OF_CHARGE.test(category ?? '') && !isCosted) open?.details.push(line)
    else if (
      open &&
      isUnder &&
      !OPENS_WITH_A_COUNT.test(line.text) &&
      (isParagraphed || (/^1x /.test(line.text) && !/^\d+x /.test(open.text)))
    ) {
      open.details.push(line)
    } else if (readUnitLine(withoutBullet(line.text))?.models !== undefined) begin(line)
    else cut.left.push(line)
  }

  const titleAt = lines.find(({ sign }) => sign?.kind === 'title')?.number ?? 0
  for (const line of lines) {
    const isBelow = open && (isDeeper(line, open.head) || ONLY_GEAR.test(line.text))
    if (
      line.sign &&
      !(
        isBelow &&
        line.sign.kind === 'heading' &&
        BULLET.test(line.text) &&
        !/[+=-]$/.test(line.text)
      )
    ) {
      takeSign(line, line.sign)
    } else if (line.number < titleAt) cut.left.push(line)
    else if (pricing.name === 'below') {
      if (open && (isBelow || !line.afterBlank)) open.details.push(line)
      else begin(line)
    } else if (open && isBelow && (nested || !line.priced)) open.details.push(line)
    else if (line.priced && readUnitLine(line.priced.rest)) begin(line)
    else takeUnpriced(line)
  }
  return cut
}

function isDeeper(line: Line, head: Line): boolean {
  const bulletOf = ({ text }: Line): string =>
    BULLET.exec(text)?.[0].trim().replace(/\d+/, '1') ?? ''
  if (bulletOf(line) !== '' && bulletOf(line) !== bulletOf(head)) return true
  // Costs that come first are often set flush right, which is no depth.
  return (
    line.indent > head.indent + 1 &&
    !(/^\d/.test(head.text) && /^\d/.test(line.text) && !/^\d+ ?(x|with) /.test(line.text))
  )
}
