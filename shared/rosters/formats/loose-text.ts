/** Text in no known format, read line by line. What cannot be read is kept, and shown. */
import { sum } from '../../core/lists'
import { say } from '../../core/message'
import { tidyName } from '../../core/names'
import type { Draft } from '../finish'
import { label } from '../label'
import type { ListedUnit } from '../roster'
import { categoryFor, knownSection } from '../sections'
import {
  FIGURE,
  figure,
  pattern,
  POINTS_WORD,
  splitCount,
  splitOptions,
  toUnit,
  unread,
  type Line,
} from './lines'

const BULLET = /^(?:[-*•·] ?|\d{1,3}[.)] )/
const MARKED_PRICE = pattern(
  String.raw`[[(]?(?<![\p{L}\d.,])(?<points>${FIGURE}) ?${POINTS_WORD}(?!\p{L})[\])]?`,
)
const TRAILING_PRICE = pattern(
  String.raw`(?: ?[:=@] ?| - |, |\.\. ?)(?<points>${FIGURE})$|[[(](?<boxed>${FIGURE})[\])]$`,
)
const BARE_PRICE = pattern(String.raw`(?<=\p{L}|\)) (?<points>${FIGURE})$`)
const COUNT_AFTER =
  /^(?<name>.+?) ?(?: [x×] ?(?<times>[1-9]\d{0,3})|\((?<boxed>[1-9]\d{0,3})(?: \p{L}+)?\))$/iu
const TOTAL = pattern(String.raw`^(?:grand |army )?total\b\D*(?<points>${FIGURE})`)
const HEADING = /^[#+=]{1,6} ?(?<text>[^[(#+=]+)/
const DECORATION = /^[^\p{L}\d]*$/u

/** A line that gives a count or a cost, as "20 Spearmen, shields - 180" or "Ogres x3 (120 pts)". */
function readUnitLine(line: string, category?: string): ListedUnit | undefined {
  const text = line.replace(BULLET, '')
  const { count, rest } = splitCount(text)
  const price = MARKED_PRICE.exec(rest) ?? TRAILING_PRICE.exec(rest) ?? BARE_PRICE.exec(rest)
  const unpriced = price
    ? `${rest.slice(0, price.index)},${rest.slice(price.index + price[0].length)}`
    : rest
  const parts = splitOptions(unpriced.replace(/:| - /g, ',')).map((part) =>
    part.replace(/^[-=.@ ]+|[-=.@ ]+$/g, ''),
  )
  const [head = '', ...options] = parts.filter(Boolean)
  const { name = head, times, boxed } = COUNT_AFTER.exec(head)?.groups ?? {}
  const counted = rest !== text || (times ?? boxed) !== undefined
  if (!/\p{L}/u.test(name) || (!counted && !price)) return undefined
  const points = figure(price?.groups?.points ?? price?.groups?.boxed)
  return toUnit({ name, models: Number(times ?? boxed ?? count), points, options, category })
}

/** What the organizer says is a unit is one, if only by its name. */
export function readTypedUnit(line: string): ListedUnit {
  return readUnitLine(tidyName(line)) ?? toUnit({ name: line.replace(BULLET, '') })
}

/** Undefined where too little of the text reads as units for it to be a list at all. */
export function readLooseText(lines: Line[]): Draft | undefined {
  const rows: { line: Line; unit: ListedUnit }[] = []
  const left: Line[] = []
  let category: string | undefined
  let stated: number | undefined
  for (const line of lines.filter(({ text }) => !DECORATION.test(text))) {
    const total = figure(TOTAL.exec(line.text)?.groups?.points)
    const heading = headingOf(line)
    const unit = readUnitLine(line.text, category)
    if (total !== undefined) stated = total
    else if (heading) category = categoryFor(heading)
    else if (unit) rows.push({ line, unit })
    else left.push(line)
  }
  const title =
    rows[0]?.line === lines[0] && isTitle(rows.map(({ unit }) => unit))
      ? rows.shift()?.unit
      : undefined
  const convincing = rows.length > 1 || rows.some(({ line, unit }) => isPlainlyAUnit(line, unit))
  if (!convincing || left.length > 4 * rows.length + 4) return undefined
  return {
    format: 'text',
    name: title?.name,
    stated: stated ?? title?.points ?? undefined,
    units: rows.map(({ unit }) => unit),
    unread: left.map(unread),
    warnings: [say('list.readLoosely')],
  }
}

/** "See you at 8" reads as a unit too, so a lone one must show more than a figure. */
function isPlainlyAUnit({ text }: Line, unit: ListedUnit): boolean {
  return MARKED_PRICE.test(text) || (unit.models > 1 && unit.points !== null)
}

function headingOf({ text }: Line): string | undefined {
  const plain = text.replace(MARKED_PRICE, '')
  return label(knownSection(plain) ? plain : HEADING.exec(text)?.groups?.text)
}

/** A first line such as "Border patrol, 500 pts" costs as much as all the others together. */
function isTitle([first, ...others]: ListedUnit[]): boolean {
  const rest = sum(others.map((unit) => unit.points ?? 0))
  const points = first?.models === 1 ? (first.points ?? 0) : 0
  return (
    others.length >= 2 &&
    rest > 0 &&
    points >= rest &&
    (points === rest || (points % 250 === 0 && points < 1.25 * rest))
  )
}
