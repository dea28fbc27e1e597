import { isRecord, parseJson } from '../core/json'
import type { Language } from '../core/language'
import { LIMITS } from '../core/limits'
import { allOf, ok, refuse, type Result } from '../core/result'
import { decodeText } from '../core/text'
import { finishList, type Draft } from './finish'
import { isBattleScribe, readBattleScribe } from './formats/battlescribe'
import { parseRosterXml } from './formats/battlescribe-xml'
import { readDelimited } from './formats/delimited'
import { isLegionJson, readLegionJson } from './formats/legion-json'
import { LEGION_TEXT } from './formats/legion-text'
import { splitLines } from './formats/lines'
import { readLooseText } from './formats/loose-text'
import { NEW_RECRUIT_TEXT, NEW_RECRUIT_TOURNAMENT } from './formats/newrecruit-text'
import { isOwbJson, readOwbJson } from './formats/owb-json'
import { OWB_TEXT } from './formats/owb-text'
import { WARMASTER_TEXT } from './formats/warmaster-text'
import { isWorkbook, readWorkbook } from './formats/xlsx'
import { isZip, openZip, unzipList } from './formats/zip'
import { LIST_TOO_LARGE, type ArmyList } from './roster'
import { guessMapping, headerOf } from './tables/columns'
import type { Grid } from './tables/grid'
import { readTable } from './tables/read-table'

/** From the surest signs to the weakest: Warmaster's rows would pass for a tournament list's. */
const TEXT_FORMATS = [
  OWB_TEXT,
  WARMASTER_TEXT,
  LEGION_TEXT,
  NEW_RECRUIT_TEXT,
  NEW_RECRUIT_TOURNAMENT,
]

/** A table waits for its columns to be confirmed; any other format is read outright. */
export type Reading = { lists: ArmyList[] } | { grids: Grid[] }

/**
 * Reads a file, or pasted text. The format is told from the content, since
 * extensions lie. `language` picks the names where a builder gives several.
 */
export function readContent(bytes: Uint8Array, language: Language): Result<Reading> {
  if (bytes.length > LIMITS.listBytes) return { ok: false, refusal: LIST_TOO_LARGE }
  if (!isZip(bytes)) return readText(decodeText(bytes), language)
  const archive = openZip(bytes)
  if (!archive.ok) return archive
  if (isWorkbook(archive.value)) return usefulSheets(readWorkbook(archive.value))
  const content = unzipList(archive.value)
  return content.ok ? readText(decodeText(content.value), language) : content
}

/** The same, with a table's columns taken as guessed. */
export function readLists(bytes: Uint8Array, language: Language): Result<ArmyList[]> {
  const reading = readContent(bytes, language)
  if (!reading.ok) return reading
  if ('lists' in reading.value) return ok(reading.value.lists)
  const tables = allOf(reading.value.grids.map((grid) => readTable(grid, guessMapping(grid))))
  if (!tables.ok) return tables
  const lists = tables.value.flatMap((table) => ('lists' in table ? table.lists : []))
  return lists.length > 0 ? ok(lists) : refuse('table.noUnits')
}

function usefulSheets(sheets: Result<Grid[]>): Result<Reading> {
  if (!sheets.ok) return sheets
  const filled = sheets.value.filter(({ rows }) => rows.length > 0)
  const headed = filled.filter(({ rows }) => headerOf(rows))
  if (filled.length === 0) return refuse('input.emptyFile')
  return ok({ grids: headed.length > 0 ? headed : filled.slice(0, 1) })
}

function readText(raw: string, language: Language): Result<Reading> {
  const text = withoutWrapping(raw)
  if (text.trim() === '') return refuse('input.emptyFile')
  if (/^\s*</.test(text)) {
    const tree = parseRosterXml(text)
    return finished(tree.ok ? readBattleScribe(tree.value) : tree)
  }
  if (/^\s*(\{|\[\s*[[{\]])/.test(text)) {
    const json = parseJson(text)
    return finished(json.ok ? readJson(json.value, language) : json)
  }
  return isBinary(text) ? refuse('list.unknownFormat') : readLines(text)
}

/** A chat's code fence, or a terminal's colours. Lines keep their numbers. */
function withoutWrapping(text: string): string {
  // eslint-disable-next-line no-control-regex -- a colour code starts with Escape
  return text.replace(/^```((json|xml|[ct]sv|te?xt|md|markdown)$)?|```$|\u001b\[[\d;]*m/gm, '')
}

function isBinary(text: string): boolean {
  const start = text.slice(0, 1000)
  return (
    start.startsWith('%PDF') ||
    (start.match(/[^\P{Cc}\t\r\n]/gu)?.length ?? 0) > 0.02 * start.length
  )
}

function readJson(json: unknown, language: Language): Result<Draft[]> {
  if (isBattleScribe(json)) return readBattleScribe(json)
  if (isOwbJson(json)) return readOwbJson(json, language)
  if (isLegionJson(json)) return readLegionJson(json)
  if (isRecord(json) && json.format === 'bivouac') return refuse('list.isACampaign')
  return refuse('list.unknownFormat')
}

function readLines(text: string): Result<Reading> {
  const lines = splitLines(text)
  if (!lines.ok) return lines
  const format = TEXT_FORMATS.find((each) => each.recognises(lines.value))
  const grid = format ? undefined : readDelimited(text)
  if (grid) return grid.ok ? ok({ grids: [grid.value] }) : grid
  const draft = format?.read(lines.value) ?? readLooseText(lines.value)
  return finished(draft ? ok([draft]) : refuse('list.unknownFormat'))
}

function finished(drafts: Result<Draft[]>): Result<Reading> {
  const lists = drafts.ok ? allOf(drafts.value.map(finishList)) : drafts
  return lists.ok ? ok({ lists: lists.value }) : lists
}
