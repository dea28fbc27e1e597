/** Reads a table's rows as they come from a spreadsheet or a rules page. */

import { LIMITS } from '../../core/limits'
import Papa from 'papaparse'
import { type Message, say } from '../../core/message'
import { tidyName } from '../../core/names'
import { withNarrowDigits } from '../../core/numbers'
import { allOf, ok, present, refuse, type Result } from '../../core/result'
import { parseDice } from '../../dice/table-dice'
import type { TableRow } from '../model/dice-tables'

export interface PastedRows {
  rows: TableRow[]
  /** The dice that the heading names, or that the totals point to. */
  dice?: string
  /** The lines above the first row, which are left out. */
  heading: string[]
}

interface Line {
  number: number
  cells: string[]
}

/** A row's totals. An end that is left open is infinite. */
interface Totals {
  from: number
  to?: number
}

const NAMED_DICE = /\b\d{0,2}d\d{1,3}\b/i
const UP_TO = "(?:up to|jusqu[’']à|≤|<=|(?<under><))"
const OR_LESS = '(?:or (?:less|lower|fewer)|(?:ou|et) moins|and (?:less|under|below))'
const OR_MORE = '(?:\\+|or (?:more|higher)|(?:ou|et) plus)'
/** The totals at the start of a line, and whatever parts them from the name. */
const TOTALS = new RegExp(
  `^(?:[-*•]\\s+)?(?<upTo>${UP_TO})?\\s*(?<from>\\d+)` +
    `(?:(?:\\s*(?:,|or|ou)\\s*\\d+(?=\\s*(?:,|or|ou)\\s*\\d))*\\s*(?:[-–—−‑,]|to|à|or|ou)\\s*(?<to>\\d+)|\\s*(?<less>${OR_LESS}|[-–](?=\\s|$)(?<=\\d.))|\\s*(?<more>${OR_MORE}))?` +
    '(?:\\s*[.):=](?!\\d)|\\s+[-–—](?=\\s)|(?=\\s|$))\\s*',
  'iu',
)

/** Without any totals, each line is one row, numbered from 1. */
export function readPastedRows(text: string): Result<PastedRows> {
  if (text.length > LIMITS.textLength) return refuse('input.tooLong', { limit: LIMITS.textLength })
  const lines = linesOf(text)
  if (!lines.ok) return lines
  const first = lines.value.findIndex(({ cells }) => readTotals(cells) ?? isMangled(cells))
  const heading = lines.value.slice(0, Math.max(first, 0)).map(({ cells }) => cells.join(' '))
  const drafts =
    first < 0
      ? ok(lines.value.map((line, at) => ({ ...line, from: at + 1 })))
      : groupRows(lines.value.slice(first))
  if (!drafts.ok) return drafts
  if (drafts.value.length === 0) return refuse('diceTable.paste.empty')
  if (drafts.value.length > LIMITS.tableRows) {
    return refuse('input.tooMany', { limit: LIMITS.tableRows })
  }
  const rows = allOf(drafts.value.map((draft, at) => rowOf(draft, drafts.value[at - 1])))
  if (!rows.ok) return rows
  const named = NAMED_DICE.exec(heading.join(' '))?.[0]
  const dice = named && parseDice(named) ? named.toUpperCase() : diceFor(drafts.value)
  return ok({ rows: rows.value, dice, heading })
}

function linesOf(raw: string): Result<Line[]> {
  const text = withNarrowDigits(raw)
    .replace(/^\uFEFF/, '')
    .replace(/\r\n?/g, '\n')
    .normalize('NFC')
  const delimiter = text.includes('\t')
    ? '\t'
    : /^\s*\|?[^|;,\p{L}\n]*\d[^|;,\p{L}\n]*([|;]|,(?!\s*\d+(?:,\s*\d+)*[ :]))/mu.exec(text)?.[1]
  const parsed = delimiter ? Papa.parse<string[]>(text, { delimiter, newline: '\n' }) : undefined
  // A text may open with a quotation, which is no quoted cell.
  const rows =
    parsed?.errors.length === 0
      ? parsed.data
      : text.split('\n').map((line) => (delimiter ? line.split(delimiter) : [line]))
  if (rows.length > LIMITS.textLines) return refuse('input.tooMany', { limit: LIMITS.textLines })
  const lines = rows.map((cells, at) => ({
    number: at + 1,
    cells: cells.map((cell) => tidyName(cell.replaceAll('**', ''))).filter(Boolean),
  }))
  return ok(lines.filter(({ cells }) => /[\p{L}\d]/u.test(cells.join(''))))
}

/** The totals that open a line, in one cell or in two, and the cells that follow them. */
function readTotals([first = '', ...others]: string[]): (Totals & { cells: string[] }) | undefined {
  const match = TOTALS.exec(first)
  if (!match?.groups) return undefined
  const { upTo, under, less, more } = match.groups
  // Percentile dice show 100 as two noughts.
  const to = match.groups.to === '00' ? '100' : match.groups.to
  const from = match.groups.from === '00' ? 100 : Number(match.groups.from) - (under ? 1 : 0)
  const cells = [first.slice(match[0].length), ...others].filter(Boolean)
  if (upTo ?? less) return { from: Math.min(from, 1), to: from, cells }
  if (more ?? to) return { from, to: more ? Infinity : Number(to), cells }
  const hasOwnCell = cells.length > 1 && /^\d+$/.test(cells[0] ?? '')
  return hasOwnCell ? { from, to: Number(cells[0]), cells: cells.slice(1) } : { from, cells }
}

/** A spreadsheet turns "2-3" into a date, which must not pass for a heading or for more text. */
function isMangled([first = '', second]: string[]): boolean {
  return second !== undefined && /\d/.test(first) && !NAMED_DICE.test(first)
}

/** A line that has no totals goes on with the row above it. */
function groupRows(lines: Line[]): Result<(Line & Totals)[]> {
  const rows: (Line & Totals)[] = []
  for (const { number, cells } of lines) {
    const totals = readTotals(cells)
    if (!totals && isMangled(cells)) {
      return atLine(number, say('diceTable.paste.notTotals', { found: cells[0] ?? '' }))
    }
    if (totals) rows.push({ number, ...totals })
    else rows.at(-1)?.cells.push(...cells)
  }
  return ok(rows)
}

function rowOf({ number, from, to, cells }: Line & Totals, previous?: Totals): Result<TableRow> {
  const [first = '', ...others] = cells
  const [, name = first, rest = ''] =
    /^(.{1,80}?)(?:\s*:\s+|\s+[-–—]\s+|(?:\.|(?<=!))\s+(?=\p{Lu}))(.+)$/u.exec(first) ?? []
  const fault = previous && orderFault(previous, from)
  if (fault) return atLine(number, fault)
  if ((to ?? from) < from) {
    return atLine(number, say('diceTable.paste.notTotals', { found: `${from}–${to}` }))
  }
  if (!name) return atLine(number, say('diceTable.paste.noName'))
  if (name.length > LIMITS.nameLength) {
    return atLine(number, say('input.tooLong', { limit: LIMITS.nameLength }))
  }
  const text = [rest, ...others].join(' ').trim()
  return ok({ from, name: name.replace(/\s*:$/, ''), ...(text && { text }) })
}

/** A row that gives one total runs up to the next. A D66 has no total between 16 and 21. */
function orderFault({ from: start, to }: Totals, from: number): Message | undefined {
  if (from <= (to ?? start)) return say('diceTable.paste.overlap', { total: from })
  const isNext =
    to === undefined || from === to + 1 || (to > 10 && to % 10 === 6 && from === to + 5)
  return isNext ? undefined : say('diceTable.paste.hole', { total: to + 1 })
}

function diceFor(rows: Totals[]): string | undefined {
  const [{ from }, last] = [present(rows[0]), present(rows.at(-1))]
  const to = last.to ?? last.from
  if (from === 11 && to === 66) return 'D66'
  if (from === 1 && [3, 4, 6, 8, 10, 12, 20, 100].includes(to)) return `D${to}`
  return from > 1 && to === 6 * from && parseDice(`${from}D6`) ? `${from}D6` : undefined
}

function atLine(line: number, cause: Message): Result<never> {
  return refuse('input.at', { place: say('diceTable.paste.line', { line }), cause })
}
