/** Reads the days in a column. "03/04/2026" is only read once something says which figure is the month. */
import { z } from 'zod'
import { ok, refuse, type Result } from '../../core/result'

export const DATE_ORDERS = ['dmy', 'mdy'] as const
export type DateOrder = (typeof DATE_ORDERS)[number]

const YEAR_FIRST = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:$|[ T])/
const YEAR_LAST = /^(\d\d?)[-/.](\d\d?)[-/.](\d{4}|\d\d)(?:$|,? )/
/** A workbook stores a day as a count from the end of 1899. */
const SERIAL = /^[3-7]\d{4}(\.\d+)?$/
const SERIAL_OF_1970 = 25_569
const DAY_MS = 86_400_000

/** A figure above 12 can only be a day. */
export function orderShownBy(cells: string[]): DateOrder | undefined {
  const figures = cells.map((cell) => YEAR_LAST.exec(cell))
  const [dayFirst, monthFirst] = [1, 2].map((at) => figures.some((it) => Number(it?.[at]) > 12))
  if (dayFirst === monthFirst) return undefined
  return dayFirst ? 'dmy' : 'mdy'
}

export function readDay(cell: string, order: DateOrder | undefined): Result<string> {
  if (SERIAL.test(cell))
    return ok(new Date((Number(cell) - SERIAL_OF_1970) * DAY_MS).toISOString().slice(0, 10))
  const [, first = '', second = '', year = ''] = YEAR_LAST.exec(cell) ?? []
  if (year && !order && Number(first) !== Number(second))
    return refuse('reported.fault.dateOrder', { found: cell })
  const monthAndDay = order === 'mdy' ? [first, second] : [second, first]
  const parts = year
    ? [year.padStart(4, '20'), ...monthAndDay]
    : (YEAR_FIRST.exec(cell)?.slice(1) ?? [])
  const day = parts.map((it) => it.padStart(2, '0')).join('-')
  return z.iso.date().safeParse(day).success ? ok(day) : refuse('input.notADay', { found: cell })
}
