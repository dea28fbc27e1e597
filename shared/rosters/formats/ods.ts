/** The cells of a LibreOffice spreadsheet, as text. */
import { XmlElement } from '@rgrove/parse-xml'
import { LIMITS } from '../../core/limits'
import { ok, refuse, type Result } from '../../core/result'
import type { Grid } from '../tables/grid'
import { figureText, gridOfSheet, type Merge, type SheetRow } from './sheet'
import { childrenOf, localName, readXml } from './xml'
import type { Archive } from './zip'

const CONTENT = 'content.xml'

export function isOpenDocument({ names }: Archive): boolean {
  return names.includes(CONTENT) && names.includes('mimetype')
}

/** One grid for each visible sheet. */
export function readOpenDocument(archive: Archive): Result<Result<Grid>[]> {
  const bytes = archive.unpack(CONTENT)
  const root = bytes.ok ? readXml(new TextDecoder().decode(bytes.value)) : bytes
  if (!root.ok) return root
  const [book] = childrenOf(childrenOf(root.value, 'body')[0], 'spreadsheet')
  if (!book) return refuse('list.unknownFormat')
  const hiddenStyles = childrenOf(childrenOf(root.value, 'automatic-styles')[0])
    .filter((style) => childrenOf(style).some((it) => it.attributes['table:display'] === 'false'))
    .map(({ attributes }) => attributes['style:name'])
  const sheets = childrenOf(book, 'table').filter(
    ({ attributes }) => !hiddenStyles.includes(attributes['table:style-name']),
  )
  if (sheets.length > LIMITS.sheets) return refuse('table.tooManySheets', { limit: LIMITS.sheets })
  return ok(sheets.map(readSheet))
}

const countIn = ({ attributes }: XmlElement, name: string): number =>
  Math.max(Number(attributes[`table:number-${name}`]) || 1, 1)

/** Rows may be gathered in groups, or set apart to be printed on every page. */
function rowsIn(parent: XmlElement): XmlElement[] {
  return childrenOf(parent).flatMap((child) =>
    localName(child) === 'table-row'
      ? child
      : localName(child).includes('row')
        ? rowsIn(child)
        : [],
  )
}

function readSheet(sheet: XmlElement): Result<Grid> {
  const rows: SheetRow[] = []
  const merges: Merge[] = []
  let line = 1
  for (const element of rowsIn(sheet)) {
    const row = readRow(element, line, merges)
    const repeats = countIn(element, 'rows-repeated')
    // A sheet ends with one empty row repeated a million times. One row past the limit is enough to be refused.
    const isFilled = row.lacksAValue || row.cells.some(Boolean)
    for (let at = 0; isFilled && at < repeats && rows.length <= LIMITS.textLines; at++) {
      rows.push({ ...row, line: line + at, cells: [...row.cells] })
    }
    line += repeats
  }
  return gridOfSheet(sheet.attributes['table:name'], rows, merges)
}

function readRow(row: XmlElement, line: number, merges: Merge[]): SheetRow {
  const cells: string[] = []
  let [column, lacksAValue] = [0, false]
  for (const cell of childrenOf(row)) {
    const [text, end] = [valueOf(cell), column + countIn(cell, 'columns-repeated')]
    const first = Math.min(column, LIMITS.tableColumns)
    for (let at = first; text && at <= Math.min(end - 1, LIMITS.tableColumns); at++) {
      cells[at] = text
    }
    if (countIn(cell, 'rows-spanned') > 1) {
      merges.push({ column: first, from: line, to: line + countIn(cell, 'rows-spanned') - 1 })
    }
    lacksAValue ||=
      'table:formula' in cell.attributes &&
      childrenOf(cell, 'p').length === 0 &&
      !('office:value-type' in cell.attributes)
    column = end
  }
  return {
    line,
    cells,
    lacksAValue,
    hidden: (row.attributes['table:visibility'] ?? 'visible') !== 'visible',
  }
}

function valueOf(cell: XmlElement): string {
  const value = cell.attributes['office:value']
  return value === undefined ? childrenOf(cell, 'p').map(textOf).join(' ') : figureText(value)
}

/** Spaces, tabs and line breaks are elements of their own. */
function textOf(element: XmlElement): string {
  if (element.children.length === 0) return ' '
  return element.children
    .map((child) =>
      child instanceof XmlElement ? textOf(child) : 'text' in child ? child.text : '',
    )
    .join('')
}
