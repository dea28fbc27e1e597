/** CSV, TSV, and cells pasted from a spreadsheet. */
import Papa from 'papaparse'
import { LIMITS } from '../../core/limits'
import { parseNumber } from '../../core/numbers'
import { refuse, type Result } from '../../core/result'
import { headerOf } from '../tables/columns'
import { toGrid, type Grid, type Row } from '../tables/grid'

const DELIMITERS = ['\t', ';', ',', '|']
/** Excel's own way to name the delimiter. */
const DECLARATION = /^"?sep=(.)"?(?=[\r\n])/i

/** Undefined where the text is no table. */
export function readDelimited(raw: string): Result<Grid> | undefined {
  const readings = readingsOf(raw)
  const [headed] = readings.filter(({ known }) => known > 0).sort((a, b) => b.known - a.known)
  const reading = headed ?? readings.find(isPlainlyCells)
  if (!reading) return undefined
  return reading.brokenAt
    ? refuse('table.openQuote', { line: reading.brokenAt })
    : toGrid(reading.rows)
}

/** The table that each delimiter would make of a text. */
export function delimitedGrids(raw: string): Grid[] {
  return readingsOf(raw).flatMap(({ rows, brokenAt }) => {
    const grid = toGrid(rows)
    return grid.ok && !brokenAt ? grid.value : []
  })
}

function readingsOf(raw: string): Reading[] {
  const declared = DECLARATION.exec(raw)?.[1]
  const text = raw.replace(DECLARATION, '').replace(/\r\n?/g, '\n')
  return (declared ? [declared] : DELIMITERS).map((delimiter) => parse(text, delimiter))
}

interface Reading {
  delimiter: string
  rows: Row[]
  /** How many columns its header names. */
  known: number
  brokenAt?: number
}

function parse(text: string, delimiter: string): Reading {
  const { data, errors } = Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    preview: LIMITS.textLines + 1,
  })
  let line = 1
  const rows = data.map((cells) => {
    const row = { line, cells }
    line += cells.join('').split('\n').length
    return row
  })
  const known = headerOf(rows)?.columns.filter(Boolean).length ?? 0
  const broken = errors.find(({ code }) => code === 'MissingQuotes')
  return { delimiter, rows, known, brokenAt: broken && (rows[broken.row ?? 0]?.line ?? 1) }
}

/** With no header: most lines have several cells, and but for tabs a figure has one to itself. */
function isPlainlyCells({ delimiter, rows }: Reading): boolean {
  const filled = rows
    .map(({ cells }) => cells.filter((cell) => cell.trim()))
    .filter((cells) => cells.length > 0)
  const isCells = (cells: string[]): boolean =>
    cells.length > 1 &&
    cells.some((cell) => /\p{L}/u.test(cell)) &&
    (delimiter === '\t' || cells.slice(1).some((cell) => parseNumber(cell).ok))
  const counted = filled.some(([first = '']) => /^\d+ ?[x×]? \p{L}/iu.test(first))
  return !(counted && delimiter === ',') && filled.filter(isCells).length > 0.7 * filled.length
}
