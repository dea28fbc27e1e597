/** The places on a line at which players and builders put a unit's cost. */
import { sum } from '../../../core/lists'
import { anyCase, FIGURE, POINTS_WORD, readFigure, type Line } from '../lines'

export interface Priced {
  points: number
  /** The line without its bullet and its cost. */
  rest: string
}

export const BULLET = /^(?:[-*•·◦▪–+] ?|(?:\. ?)+|\d{1,3}[.)] )/
const FIRST = anyCase(
  String.raw`^[[(]?(?<points>\d{1,2}[.,]\d{3}|\d \d{3}(?= ?[-:]| ?${POINTS_WORD})|\d{1,5}(?:\.\d{1,2})?)(?<word> ?${POINTS_WORD}(?!\p{L}))?(?<mark>[\])] ?[-:]? ?| ?[-,:;|=] ?| )(?<rest>.*\p{L}.*)$`,
)
const MARKED = new RegExp(
  String.raw`[[(]?\+?(?<![\p{L}\d.,])(?<points>${FIGURE}) ?${POINTS_WORD}(?!\p{L})[\])]?`,
  'giu',
)
/** BattleScribe puts a game's other currencies in the same brackets, as "[5 PL, 95pts]". */
const OTHER_CURRENCY = /-?\d+ ?(?:PL|CP|PC)\b,? ?|, ?-?\d+ ?(?:PL|CP|PC)\b/g
const SUMMED = anyCase(
  String.raw`(?:=|\btotal ?:?) ?(?<points>${FIGURE})(?: ?${POINTS_WORD})?[\])]?$`,
)
const LAST = anyCase(
  String.raw`(?: ?[:=@|] ?| - ?|, |\.\. ?)(?<points>${FIGURE})$|[[(](?<boxed>${FIGURE})[\])]$`,
)
const PER_MODEL = anyCase(
  String.raw` ?\(\d+ ?${POINTS_WORD} ?(?:each|per|par|chacun|pro|/)[^()]*\)`,
)
const BOXED = anyCase(String.raw`[[(](?<points>${FIGURE})[\])]`)
/** "Batterie de 8" and "IR 14" are names. */
const BARE = new RegExp(
  String.raw`(?<=\p{L}|\))(?<!\b(?:de|of|[Nn]o|[Nn]r|[Ll]evel|[Nn]iveau|[Ll]vl)|^\p{Lu}{1,3}) (?<points>${FIGURE})$`,
  'u',
)

function cutOutPrice(text: string, match: RegExpMatchArray | null | undefined): Priced | undefined {
  if (match?.index === undefined) return undefined
  const points = readFigure(match.groups?.points ?? match.groups?.boxed ?? '')
  return {
    points,
    rest: `${text.slice(0, match.index)},${text.slice(match.index + match[0].length)}`,
  }
}

/** A line without its bullet, its bold marks, or its costs in currencies other than points. */
export function withoutBullet(text: string): string {
  return text
    .replace(BULLET, '')
    .replace(OTHER_CURRENCY, '')
    .replace(/\*\*|__/g, '')
}

/** Every cost that has a word for points beside it. */
export function markedPrices(text: string): Priced[] {
  return [...text.matchAll(MARKED)].flatMap((match) => cutOutPrice(text, match) ?? [])
}

function leadingPrice(line: Line, needsAMark: boolean): Priced | undefined {
  const { points, word, mark, rest } = FIRST.exec(line.text.replace(/^[-*•·] ?/, ''))?.groups ?? {}
  const isMarked = word !== undefined || mark !== ' ' || line.opensAColumn
  return points && rest && (isMarked || !needsAMark)
    ? { points: readFigure(points), rest }
    : undefined
}

function trailingPrice(text: string): Priced | undefined {
  return cutOutPrice(text, LAST.exec(text) ?? BARE.exec(text))
}

/** A cost for each model, as in "Archers (7 pts each) - 70 pts", gives way to any other. */
export function priceAfterName(written: string): Priced | undefined {
  const priceIn = (text: string): Priced | undefined =>
    cutOutPrice(text, SUMMED.exec(text)) ?? markedPrices(text)[0] ?? trailingPrice(text)
  return (
    (PER_MODEL.test(written) ? priceIn(written.replace(PER_MODEL, '')) : undefined) ??
    priceIn(written)
  )
}

/** For a line on its own, which has no layout to go by. A single figure in front is a count. */
export function priceBeforeName(text: string): Priced | undefined {
  const { points = '', mark, rest } = FIRST.exec(text)?.groups ?? {}
  return rest && points.length > 1 && mark !== ' '
    ? { points: readFigure(points), rest }
    : undefined
}

/** Where a line has several costs: the unit's own and then its gear's, to be added up. */
function summedPrices(text: string): Priced | undefined {
  const marked = markedPrices(text)
  const boxed = [...text.matchAll(new RegExp(BOXED, 'giu'))].flatMap(
    (match) => cutOutPrice(text, match) ?? [],
  )
  const all = marked.length > 0 ? marked : boxed
  return all[0] && { points: sum(all.map(({ points }) => points)), rest: all[0].rest }
}

export interface Pricing {
  name: 'first' | 'after' | 'below'
  priceOf(line: Line): Priced | undefined
  /** Such a reading is too easily wrong to be taken unless a total bears it out. */
  needsATotal?: boolean
}

/** In order of preference, where the text itself does not decide. */
export const PRICINGS: Pricing[] = [
  { name: 'first', priceOf: (line) => leadingPrice(line, true) },
  { name: 'after', priceOf: ({ text }) => priceAfterName(withoutBullet(text)) },
  { name: 'below', priceOf: () => undefined },
  {
    name: 'after',
    priceOf: ({ text }) =>
      trailingPrice(withoutBullet(text)) ?? markedPrices(withoutBullet(text)).at(-1),
    needsATotal: true,
  },
  {
    name: 'after',
    priceOf: ({ text }) => cutOutPrice(withoutBullet(text), BOXED.exec(withoutBullet(text))),
    needsATotal: true,
  },
  { name: 'after', priceOf: ({ text }) => summedPrices(withoutBullet(text)), needsATotal: true },
  { name: 'first', priceOf: (line) => leadingPrice(line, false), needsATotal: true },
]
