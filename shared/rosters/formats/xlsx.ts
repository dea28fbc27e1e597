/**
 * The cells of a workbook, as text. A spreadsheet library would unzip it whole
 * and size its grid by the furthest cell, and so could hold neither limit.
 */
import type { XmlElement } from '@rgrove/parse-xml'
import { LIMITS } from '../../core/limits'
import { allOf, ok, refuse, type Result } from '../../core/result'
import { decodeText } from '../../core/text'
import { toGrid, type Grid } from '../tables/grid'
import { childrenOf, localName, readXml } from './xml'
import type { Archive } from './zip'

const WORKBOOK = 'xl/workbook.xml'
const LINKS = 'xl/_rels/workbook.xml.rels'
const STRINGS = 'xl/sharedStrings.xml'

export function isWorkbook({ names }: Archive): boolean {
  return names.includes(WORKBOOK)
}

/** One grid for each visible sheet. A formula gives the value last worked out. */
export function readWorkbook(archive: Archive): Result<Grid[]> {
  const part = (name: string): Result<XmlElement> => {
    const bytes = archive.unpack(name)
    return bytes.ok ? readXml(decodeText(bytes.value)) : bytes
  }
  const parts = allOf(
    [WORKBOOK, LINKS, ...archive.names.filter((name) => name === STRINGS)].map(part),
  )
  if (!parts.ok) return parts
  const [workbook, links, shared] = parts.value
  const strings = childrenOf(shared, 'si').map(textOf)
  const sheets = childrenOf(childrenOf(workbook, 'sheets')[0]).filter(
    (it) => !it.attributes.state?.match(/hidden/i),
  )
  if (sheets.length > LIMITS.sheets) return refuse('table.tooManySheets', { limit: LIMITS.sheets })
  return allOf(
    sheets.map((sheet) => {
      const root = part(pathOf(sheet, links))
      return root.ok ? readSheet(root.value, strings, sheet.attributes.name) : root
    }),
  )
}

function pathOf({ attributes }: XmlElement, links: XmlElement | undefined): string {
  const id = Object.entries(attributes).find(([name]) => name.endsWith(':id'))?.[1]
  const target =
    childrenOf(links).find((link) => link.attributes.Id === id)?.attributes.Target ?? ''
  return target.startsWith('/') ? target.slice(1) : `xl/${target}`
}

function readSheet(sheet: XmlElement, strings: string[], name: string | undefined): Result<Grid> {
  const rows = childrenOf(childrenOf(sheet, 'sheetData')[0], 'row').map((row, index) => {
    const cells: string[] = []
    for (const [at, cell] of childrenOf(row, 'c').entries()) {
      const text = valueOf(cell, strings)
      // One column past the limit is enough for the grid to refuse.
      if (text) cells[Math.min(columnOf(cell) ?? at, LIMITS.tableColumns)] = text
    }
    return {
      line: Number(row.attributes.r) || index + 1,
      cells: Array.from(cells, (cell: string | undefined) => cell ?? ''),
    }
  })
  const grid = toGrid(rows)
  return grid.ok ? ok({ ...grid.value, sheet: name }) : grid
}

/** From a reference such as "AB12". */
function columnOf({ attributes }: XmlElement): number | undefined {
  const letters = /^[A-Z]+/.exec(attributes.r ?? '')?.[0]
  return letters
    ? Array.from(letters).reduce((column, it) => column * 26 + parseInt(it, 36) - 9, 0) - 1
    : undefined
}

function valueOf(cell: XmlElement, strings: string[]): string {
  const type = cell.attributes.t ?? 'n'
  const value = childrenOf(cell, 'v')[0]?.text ?? ''
  if (type === 'inlineStr') return childrenOf(cell, 'is').map(textOf).join('')
  if (value === '') return ''
  if (type === 's') return strings[Number(value)] ?? ''
  // Two decimals drop a formula's float noise, and cannot be taken for thousands.
  return type === 'n' ? String(Math.round(Number(value) * 100) / 100) : value
}

/** Plain or in runs of rich text, without the phonetic guide. */
function textOf(item: XmlElement): string {
  const parts = childrenOf(item).filter((child) => ['t', 'r'].includes(localName(child)))
  return parts.map((part) => (localName(part) === 't' ? part.text : textOf(part))).join('')
}
