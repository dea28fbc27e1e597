/** Reads the days in a column. "03/04/2026" is only read once something says which figure is the month. */
import { z } from 'zod'
import { plainWords } from '../../core/names'
import { ok, refuse, type Result } from '../../core/result'
import { DAY_MS } from '../model/calendar'

export const DATE_ORDERS = ['dmy', 'mdy'] as const
export type DateOrder = (typeof DATE_ORDERS)[number]

const YEAR_FIRST = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:$|[ T])/
const YEAR_LAST = /^(\d\d?)[-/.](\d\d?)[-/.](\d{4}|\d\d)(?:$|,? )/
/** A workbook stores a day as a count from the end of 1899. */
const SERIAL = /^[3-7]\d{4}(\.\d+)?$/
const SERIAL_OF_1970 = 25_569

/** A figure above 12 can only be a day. */
export function orderShownBy(cells: string[]): DateOrder | undefined {
  const figures = cells.map((cell) => YEAR_LAST.exec(cell))
  const [dayFirst, monthFirst] = [1, 2].map((at) => figures.some((it) => Number(it?.[at]) > 12))
  if (dayFirst === monthFirst) return undefined
  return dayFirst ? 'dmy' : 'mdy'
}

const MONTHS = [
  /^jan/,
  /^fe[bv]/,
  /^mar/,
  /^a[pv]r/,
  /^ma[iy]$/,
  /^(jun|juin)/,
  /^(jul|juil)/,
  /^(aug|aou)/,
  /^sep/,
  /^oct/,
  /^nov/,
  /^dec/,
]

/** "14 March 2026" and "March 14, 2026" become "2026-3-14". */
function withMonthInFigures(cell: string): string {
  const words = plainWords(cell)
  const month =
    MONTHS.findLastIndex((name) => words.some((word) => word !== 'mardi' && name.test(word))) + 1
  const [day, year] = [/^\d\d?(?=(st|nd|rd|th|er)?$)/, /^\d{4}$/].map((form) =>
    words.map((word) => form.exec(word)?.[0]).find(Boolean),
  )
  return month && day && year ? [year, month, day].join('-') : cell
}

export function readDay(typed: string, order: DateOrder | undefined): Result<string> {
  const cell = withMonthInFigures(typed)
  if (SERIAL.test(cell)) {
    return ok(new Date((Number(cell) - SERIAL_OF_1970) * DAY_MS).toISOString().slice(0, 10))
  }
  const [, first = '', second = '', year = ''] = YEAR_LAST.exec(cell) ?? []
  if (year && !order && Number(first) !== Number(second)) {
    return refuse('reported.fault.dateOrder', { found: cell })
  }
  const monthAndDay = order === 'mdy' ? [first, second] : [second, first]
  const parts = year
    ? [year.padStart(4, '20'), ...monthAndDay]
    : (YEAR_FIRST.exec(cell)?.slice(1) ?? [])
  const day = parts.map((it) => it.padStart(2, '0')).join('-')
  return z.iso.date().safeParse(day).success ? ok(day) : refuse('input.notADay', { found: cell })
}
