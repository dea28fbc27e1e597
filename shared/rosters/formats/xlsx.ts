/**
 * The cells of a workbook, as text. A spreadsheet library would unzip it whole
 * and size its grid by the furthest cell, and so could hold neither limit.
 */
import type { XmlElement } from '@rgrove/parse-xml'
import { LIMITS } from '../../core/limits'
import { allOf, ok, refuse, type Result } from '../../core/result'
import { type Grid } from '../tables/grid'
import { figureText, gridOfSheet, type Merge } from './sheet'
import { childrenOf, countTags, localName, readXml } from './xml'
import type { Archive } from './zip'

const WORKBOOK = 'xl/workbook.xml'
const LINKS = 'xl/_rels/workbook.xml.rels'
const STRINGS = 'xl/sharedStrings.xml'

export function isWorkbook({ names }: Archive): boolean {
  return names.includes(WORKBOOK)
}

/** One grid for each visible sheet. A formula gives the value last worked out. */
export function readWorkbook(archive: Archive): Result<Result<Grid>[]> {
  let tagsLeft: number = LIMITS.xmlTags
  const part = (name: string): Result<XmlElement> => {
    const bytes = archive.unpack(name)
    if (!bytes.ok) return bytes
    const text = new TextDecoder().decode(bytes.value)
    const tags = countTags(text)
    if (tags > tagsLeft) return refuse('input.tooManyTags', { limit: LIMITS.xmlTags })
    tagsLeft -= tags
    return readXml(text)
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
  return ok(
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
      if (text) cells[Math.min(columnOf(cell.attributes.r) ?? at, LIMITS.tableColumns)] = text
    }
    const lacksAValue = childrenOf(row, 'c').some(
      (cell) =>
        childrenOf(cell, 'f').length > 0 &&
        cell.attributes.t !== 'str' &&
        !childrenOf(cell, 'v')[0]?.text,
    )
    return {
      line: Number(row.attributes.r) || index + 1,
      cells,
      hidden: /^(1|true)$/.test(row.attributes.hidden ?? ''),
      lacksAValue,
    }
  })
  return gridOfSheet(name, rows, childrenOf(childrenOf(sheet, 'mergeCells')[0]).map(mergeOf))
}

function mergeOf({ attributes: { ref = '' } }: XmlElement): Merge {
  const [from = 0, to = 0] = ref.match(/\d+/g)?.map(Number) ?? []
  return { column: Math.min(columnOf(ref) ?? 0, LIMITS.tableColumns), from, to }
}

/** From a reference such as "AB12". */
function columnOf(reference = ''): number | undefined {
  const letters = /^[A-Z]+/.exec(reference)?.[0]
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
  return type === 'n' ? figureText(value) : unescaped(value)
}

/** Excel writes a carriage return as `_x000D_`. */
function unescaped(text: string): string {
  return text.replace(/_x([\dA-F]{4})_/gi, (_, code: string) =>
    String.fromCharCode(parseInt(code, 16)),
  )
}

/** Plain or in runs of rich text, without the phonetic guide. */
function textOf(item: XmlElement): string {
  const parts = childrenOf(item).filter((child) => ['t', 'r'].includes(localName(child)))
  return parts
    .map((part) => (localName(part) === 't' ? unescaped(part.text) : textOf(part)))
    .join('')
}
