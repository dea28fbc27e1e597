import chardet from 'chardet'
import iconv from 'iconv-lite'
import { isRecord, parseJson } from '../core/json'
import type { Language } from '../core/language'
import { LIMITS } from '../core/limits'
import { say } from '../core/message'
import { allOf, ok, refuse, type Result } from '../core/result'
import { chooseReading } from './choose-reading'
import { finishList, type Draft } from './finish'
import { isBattleScribe, readBattleScribe } from './formats/battlescribe'
import { parseRosterXml } from './formats/battlescribe-xml'
import { delimitedGrids, readDelimited } from './formats/delimited'
import { isLegionJson, readLegionJson } from './formats/legion-json'
import { asUnread, splitLines } from './formats/lines'
import { isOpenDocument, readOpenDocument } from './formats/ods'
import { isOwbJson, readOwbJson } from './formats/owb-json'
import { isWorkbook, readWorkbook } from './formats/xlsx'
import { isZip, openZip, unzipList, type Archive } from './formats/zip'
import { listsAsGuessed, type Reading } from './reading'
import { LIST_TOO_LARGE, type ArmyList } from './roster'
import { headerOf } from './tables/columns'
import type { Grid } from './tables/grid'

/** How an Excel 97 workbook begins. */
const OLD_OFFICE_FILE = [0xd0, 0xcf, 0x11, 0xe0]

/**
 * Reads a file, or pasted text. The format is told from the content, since
 * extensions lie. `language` picks the names where a builder gives several.
 */
export function readContent(content: Uint8Array | string, language: Language): Result<Reading> {
  if (content.length > LIMITS.listBytes) return { ok: false, refusal: LIST_TOO_LARGE }
  if (typeof content === 'string') return readText(content, language)
  if (OLD_OFFICE_FILE.every((byte, at) => content[at] === byte)) return refuse('list.oldWorkbook')
  if (!isZip(content)) return readBytes(content, language)
  const archive = openZip(content)
  if (!archive.ok) return archive
  const sheets = sheetsIn(archive.value)
  if (sheets) return usefulSheets(sheets)
  const list = unzipList(archive.value)
  return list.ok ? readBytes(list.value, language) : list
}

function readBytes(bytes: Uint8Array, language: Language): Result<Reading> {
  const text = decoded(bytes)
  return text.ok ? readText(text.value, language) : text
}

/** Chardet can name an encoding that has no decoder, such as ISO-2022. */
function decoded(bytes: Uint8Array): Result<string> {
  const encoding = chardet.detect(bytes) ?? 'utf8'
  return iconv.encodingExists(encoding)
    ? ok(iconv.decode(bytes, encoding))
    : refuse('input.unknownEncoding', { encoding })
}

/** A text with each way to cut it into cells, or a workbook's sheets. */
export interface PlainContent {
  text?: string
  grids: Grid[]
}

/** Reads a file, or pasted text, without taking it for an army list. */
export function readPlainContent(content: Uint8Array | string): Result<PlainContent> {
  if (content.length > LIMITS.listBytes) return { ok: false, refusal: LIST_TOO_LARGE }
  if (typeof content === 'string' || !isZip(content)) {
    const read = typeof content === 'string' ? ok(content) : decoded(content)
    if (!read.ok) return read
    const text = withoutWrapping(read.value)
    if (text.length > LIMITS.textLength) {
      return refuse('input.tooLong', { limit: LIMITS.textLength })
    }
    return isBinary(text) ? refuse('reported.notText') : ok({ text, grids: delimitedGrids(text) })
  }
  const archive = openZip(content)
  if (!archive.ok) return archive
  const sheets = sheetsIn(archive.value) ?? refuse('reported.notText')
  const grids = sheets.ok ? allOf(sheets.value) : sheets
  return grids.ok ? ok({ grids: grids.value.filter(({ rows }) => rows.length > 0) }) : grids
}

/** Reads as `readContent` does, and takes every guess as confirmed. */
export function readLists(content: Uint8Array | string, language: Language): Result<ArmyList[]> {
  const reading = readContent(content, language)
  return reading.ok ? listsAsGuessed(reading.value) : reading
}

/** Undefined for an archive that is no workbook. */
function sheetsIn(archive: Archive): Result<Result<Grid>[]> | undefined {
  if (isWorkbook(archive)) return readWorkbook(archive)
  return isOpenDocument(archive) ? readOpenDocument(archive) : undefined
}

/** A sheet that cannot be read only matters if no other holds a table of ours. */
function usefulSheets(sheets: Result<Result<Grid>[]>): Result<Reading> {
  if (!sheets.ok) return sheets
  const filled = sheets.value.flatMap((sheet) =>
    sheet.ok && sheet.value.rows.length > 0 ? sheet.value : [],
  )
  const headed = filled.filter(({ rows }) => headerOf(rows))
  const refused = sheets.value.filter((sheet) => !sheet.ok)
  if (headed.length === 0 && refused[0]) return refused[0]
  if (filled.length === 0) return refuse('input.emptyFile')
  const skipped = refused.map(({ refusal }) => say('table.sheetSkipped', { cause: refusal }))
  const grids = headed.length > 0 ? headed : filled.slice(0, 1)
  return ok({
    grids: grids.map((grid) => ({ ...grid, warnings: [...(grid.warnings ?? []), ...skipped] })),
  })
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
  const chosen = chooseReading(lines.value)
  const grid = readDelimited(text)
  const isHeaded =
    grid?.ok &&
    headerOf(grid.value.rows) !== undefined &&
    (chosen?.draft.format ?? 'text') === 'text'
  if (grid && (isHeaded || !chosen?.isDistinctive)) {
    return grid.ok ? ok({ grids: [grid.value] }) : grid
  }
  // A text in which no unit was found may still be a list of bare names, which the organizer can say.
  const draft = chosen?.draft ?? { format: 'text', units: [], unread: lines.value.map(asUnread) }
  if (!chosen && lines.value.length > LIMITS.unitsPerRoster) return refuse('list.unknownFormat')
  const sound = finishList(draft)
  return sound.ok ? ok({ text: { lines: lines.value, draft } }) : sound
}

function finished(drafts: Result<Draft[]>): Result<Reading> {
  const lists = drafts.ok ? allOf(drafts.value.map(finishList)) : drafts
  return lists.ok ? ok({ lists: lists.value }) : lists
}
