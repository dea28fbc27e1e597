/** What the readers of text lists share. */
import { LIMITS } from '../../core/limits'
import { sum } from '../../core/lists'
import { tidyName } from '../../core/names'
import { withNarrowDigits } from '../../core/numbers'
import { ok, present, refuse, type Result } from '../../core/result'
import type { Draft, DraftUnit } from '../finish'
import { label } from '../label'
import { isMount } from '../mounts'
import type { UnreadLine } from '../roster'
import { holdsCharacters } from '../sections'

export interface Line {
  /** From 1, as an editor counts. */
  number: number
  /** Never blank, with single spaces and plain hyphens. */
  text: string
  afterBlank: boolean
  /** How far in it starts, with a tab as four spaces. */
  indent: number
  /** It opens with a figure that a tab or several spaces set apart, as in a column. */
  opensAColumn: boolean
}

export interface TextFormat {
  recognises(lines: Line[]): boolean
  read(lines: Line[]): Draft
}

/** A figure as lists write it: "1250", "1 250", "1,250" or "12,5". */
export const FIGURE = String.raw`\d{1,3}(?:[ ,.]\d{3})+(?!\d)|\d+(?:[.,]\d{1,2})?`
export const POINTS_WORD = String.raw`(?:pts?|points?|pkte?|punkte?n?|p\.ti|punti|ptos|puntos|分)\.?`

/** No builder prices in thousandths, so three digits after a mark are thousands. */
export function readFigure(text: string): number
export function readFigure(text: string | undefined): number | undefined
export function readFigure(text: string | undefined): number | undefined {
  return text === undefined
    ? undefined
    : Number(text.replace(/[ ,.](?=\d{3})/g, '').replace(',', '.'))
}

export function anyCase(source: string): RegExp {
  return new RegExp(source, 'iu')
}

/** Longshanks puts `||` for line breaks; a chat adds quote marks and commas. */
export function splitLines(text: string): Result<Line[]> {
  const raw = text.split(/\r\n|[\r\n\u2028]|\|\|/, LIMITS.textLines + 1)
  if (raw.length > LIMITS.textLines) return refuse('list.tooManyLines', { limit: LIMITS.textLines })
  const long = raw.findIndex((line) => line.trim().length > LIMITS.lineLength)
  if (long >= 0) return refuse('list.lineTooLong', { line: long + 1, limit: LIMITS.lineLength })
  if (sum(raw.map((line) => line.trim().length)) > LIMITS.textLength) {
    return refuse('list.textTooLong', { limit: LIMITS.textLength })
  }
  const texts = raw.map((line) =>
    tidyName(withNarrowDigits(line))
      .replace(/^(> ?)+/, '')
      .replace(/\[\/?(?:b|i|u|list|\*|color|size|spoiler|quote)(?:=[^\]]*)?\]/gi, '')
      .trim()
      .replace(/(?<=^| )[–—](?= |#)|(?<=^\d+ ?)[–—]/g, '-')
      .replace(/^,$/, ''),
  )
  return ok(
    texts.flatMap((text, index) => {
      const written = present(raw[index])
      const indent = (/^\s*/.exec(written)?.[0] ?? '').replaceAll('\t', '    ').length
      const opensAColumn = /^\s*\d+(\t|\s\s)/.test(written)
      return text
        ? { number: index + 1, text, afterBlank: !texts[index - 1], indent, opensAColumn }
        : []
    }),
  )
}

export function asUnread({ number, text }: Line): UnreadLine {
  return { line: number, text }
}

/** Turns rows that each stand for several units into units, and stops once there are too many. */
export function unfold<Row>(rows: Row[], unitsOf: (row: Row) => DraftUnit[]): DraftUnit[] {
  const units: DraftUnit[] = []
  for (const row of rows) if (units.length <= LIMITS.unitsPerRoster) units.push(...unitsOf(row))
  return units
}

/** Splits at commas, except inside brackets. */
export function splitOptions(text: string): string[] {
  const parts = ['']
  let depth = 0
  for (const sign of text) {
    depth = Math.max(depth + Number('(['.includes(sign)) - Number(')]'.includes(sign)), 0)
    if (sign === ',' && depth === 0) parts.push('')
    else parts.push((parts.pop() ?? '') + sign)
  }
  return parts.map((part) => part.trim()).filter(Boolean)
}

/** "16 Spearmen" or "16x Spearmen"; with no count, one model. */
export function splitCount(text: string): { count: number; rest: string } {
  const [, count, rest] = /^([1-9]\d{0,3})(?: ?[x×])? (\S.*)$/i.exec(text) ?? []
  return count && rest ? { count: Number(count), rest } : { count: 1, rest: text }
}

interface Written {
  name: string
  models?: number
  points?: number
  category?: string
  options?: string[]
  keywords?: string[]
  leadership?: number
  /** The line of the text at which it starts. */
  line?: number
}

const GENERAL =
  /^(army general|g[eé]n[eé]rale{0,2}|generał|主将|warlord|kriegsherr|seigneur de guerre)$/i
const ON_FOOT = /^(on foot|[àa] pied?i?|zu (fuß|huf)|pieszo|步行)$/i
const nameOfOption = (option: string): string => option.replace(/ ?[[(].*$|^['‘’]/g, '')

/** General and mount are unmarked among the options, and are known by name. */
export function toUnit(
  { name, models = 1, points, options = [], ...rest }: Written,
  rides = isMount,
): DraftUnit {
  const general = options.some((option) => GENERAL.test(option))
  const onFoot = options.some((option) => ON_FOOT.test(option))
  const couldRide = !onFoot && (holdsCharacters(rest.category) || (!rest.category && models === 1))
  const mount = couldRide ? options.find((option) => rides(nameOfOption(option))) : undefined
  const isPlain = (option: string): boolean => !GENERAL.test(option) && !ON_FOOT.test(option)
  return {
    ...rest,
    name: label(name) ?? '?',
    models,
    points: points ?? null,
    mount: mount && label(nameOfOption(mount)),
    character: general || mount !== undefined || holdsCharacters(rest.category) || undefined,
    general: general || undefined,
    options: options.filter(
      (option) => isPlain(option) && !(mount && option === nameOfOption(mount)),
    ),
    keywords: [...(rest.keywords ?? []), ...options.filter((option) => FORMATION.test(option))],
  }
}

/** Options that a trait's guess would want to know of. */
const FORMATION = /scout|skirmish|éclaireur|tirailleur/i
