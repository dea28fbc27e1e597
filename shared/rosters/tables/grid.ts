import { LIMITS } from '../../core/limits'
import type { Message } from '../../core/message'
import { tidyName } from '../../core/names'
import { ok, refuse, type Result } from '../../core/result'

export interface Row {
  /** The line of the file, or the row of the sheet, from 1. */
  line: number
  cells: string[]
}

/** A table's cells as text, without its empty rows or trailing empty cells. */
export interface Grid {
  sheet?: string
  rows: Row[]
  /** What its file says that the cells do not. */
  warnings?: Message[]
}

export function toGrid(raw: Row[]): Result<Grid> {
  const rows = raw
    .map(({ line, cells }) => ({ line, cells: withoutTrailingBlanks(cells.map(tidyName)) }))
    .filter(({ cells }) => cells.length > 0)
  if (rows.length > LIMITS.textLines) {
    return refuse('list.tooManyLines', { limit: LIMITS.textLines })
  }
  const wide = rows.find(({ cells }) => cells.length > LIMITS.tableColumns)
  return wide
    ? refuse('table.tooWide', { line: wide.line, limit: LIMITS.tableColumns })
    : ok({ rows })
}

function withoutTrailingBlanks(cells: string[]): string[] {
  return cells.slice(0, cells.findLastIndex(Boolean) + 1)
}

export function widthOf(rows: Row[]): number {
  return rows.reduce((width, { cells }) => Math.max(width, cells.length), 0)
}
