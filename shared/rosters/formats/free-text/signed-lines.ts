/** What a line is, where only the lines around it can tell. */
import { label } from '../../label'
import { knownSection } from '../../sections'
import { anyCase, FIGURE, POINTS_WORD, readFigure, type Line } from '../lines'
import type { SignedLine } from './blocks'
import { markedPrices, priceAfterName, priceBeforeName } from './prices'
import { IN_CAPITALS, signOf, type Sign } from './signs'

const OUT_OF_A_LIMIT = anyCase(
  String.raw`^(?<name>.*?)[ (-]*(?<![\d/])(?<points>\d{2,5}) ?/ ?(?<limit>${FIGURE}) ?${POINTS_WORD}\)?$`,
)
/** A title may come after a joke or a greeting, but not after the army has begun. */
const MOST_LINES_ABOVE_A_TITLE = 12

export function withSigns(lines: Line[]): SignedLine[] {
  const signed = withoutLoneShouts(lines.map((line) => ({ ...line, sign: signOf(line) })))
  const top = signed.slice(0, MOST_LINES_ABOVE_A_TITLE)
  const title = titleOutOfALimit(top) ?? titleAboveABattleSize(top)
  return signed.map((line) => (line === title?.line ? { ...line, sign: title.sign } : line))
}

interface Title {
  line: SignedLine
  sign: Sign
}

/** "Night march 1990/2000 pts", or those figures alone under the name. */
function titleOutOfALimit(top: SignedLine[]): Title | undefined {
  const at = top.findIndex(({ text }) => OUT_OF_A_LIMIT.test(text))
  const line = top[at]
  const { name = '', points = '', limit = '' } = OUT_OF_A_LIMIT.exec(line?.text ?? '')?.groups ?? {}
  const above = top.slice(0, at)
  const hasBegun =
    above.some(({ text }) => markedPrices(text).length > 0) ||
    above.filter(({ text }) => priceAfterName(text) ?? priceBeforeName(text)).length > 1
  if (!line || line.sign?.kind === 'total' || hasBegun || readFigure(limit) % 50 !== 0) {
    return undefined
  }
  const text = name || (top[at - 1]?.text ?? '')
  return {
    line,
    sign: { kind: 'title', text, points: readFigure(points), limit: readFigure(limit) },
  }
}

/** No unit stands above a line such as "Strike Force (2000 points)". */
function titleAboveABattleSize(top: SignedLine[]): Title | undefined {
  const sizeAt = top.findIndex(({ sign }) => sign?.kind === 'limit')
  const priced = top
    .slice(0, Math.max(sizeAt, 0))
    .filter(({ text }) => markedPrices(text).length > 0)
  const [line] = priced
  const price = markedPrices(line?.text ?? '').at(-1)
  if (!line || !price || line.sign || priced.length > 1) return undefined
  return {
    line,
    sign: {
      kind: 'title',
      text: label(price.rest.replace(/[ ,]+$/, '')) ?? '',
      points: price.points,
    },
  }
}

/** A line in capitals may be a unit with no cost, unless the list has other headings and units under this one. */
function withoutLoneShouts(lines: SignedLine[]): SignedLine[] {
  const headings = lines.filter(({ sign }) => sign?.kind === 'heading')
  return lines.map((line, at) => {
    const isShout =
      line.sign?.kind === 'heading' && IN_CAPITALS.test(line.text) && !knownSection(line.text)
    const next = lines[at + 1]
    const headsNothing =
      !next ||
      (next.sign !== undefined && next.sign.kind !== 'heading' && next.sign.kind !== 'aside')
    const isLone =
      headings.length === 1 && lines.slice(0, at).some(({ sign, text }) => !sign && /\d/.test(text))
    return isShout && (headsNothing || isLone) ? { ...line, sign: undefined } : line
  })
}
