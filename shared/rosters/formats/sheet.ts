/** What Excel's and LibreOffice's sheets have in common: hidden rows, merged cells and formulas. */
import { say, type Message } from '../../core/message'
import { parseNumber } from '../../core/numbers'
import { ok, type Result } from '../../core/result'
import { toGrid, type Grid, type Row } from '../tables/grid'

export interface SheetRow extends Row {
  hidden: boolean
  /** It has a formula that was never worked out, as in a file that a script wrote. */
  lacksAValue: boolean
}

/** Cells merged down a column, from one line to another. */
export interface Merge {
  column: number
  from: number
  to: number
}

/** Two decimals drop a formula's float noise, and cannot be taken for thousands. */
export function figureText(value: string): string {
  return String(Math.round(Number(value) * 100) / 100)
}

export function gridOfSheet(
  sheet: string | undefined,
  rows: SheetRow[],
  merges: Merge[],
): Result<Grid> {
  const places = new Map(rows.map(({ line }, at) => [line, at]))
  for (const { column, from, to } of merges) {
    const first = places.get(from) ?? rows.length
    const text = rows[first]?.cells[column]
    // A merged name holds for each of its rows, but a merged cost is paid once.
    if (!text || parseNumber(text).ok) continue
    for (let at = first + 1; (rows[at]?.line ?? Infinity) <= to; at++) {
      const { cells = [] } = rows[at] ?? {}
      if (cells.some(Boolean)) cells[column] = text
    }
  }
  const grid = toGrid(
    rows
      .filter(({ hidden }) => !hidden)
      .map(({ line, cells }) => ({
        line,
        cells: Array.from(cells, (cell: string | undefined) => cell ?? ''),
      })),
  )
  if (!grid.ok) return grid
  const hidden = rows.filter((row) => row.hidden && row.cells.some(Boolean))
  const unsaved = rows.filter((row) => row.lacksAValue && !row.hidden)
  const warnings = [
    ...warningOn(hidden, 'table.hiddenRows'),
    ...warningOn(unsaved, 'table.unsavedFormulas'),
  ]
  return ok({ ...grid.value, sheet, warnings })
}

function warningOn(rows: SheetRow[], key: string): Message[] {
  return rows[0] ? [say(key, { count: rows.length, line: rows[0].line })] : []
}
