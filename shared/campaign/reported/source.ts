/** Tells results from an army list, and a table of them from messages. */
import { leastBy } from '../../core/lists'
import type { Result } from '../../core/result'
import type { PlainContent } from '../../rosters/read-lists'
import type { Reading } from '../../rosters/reading'
import type { Grid } from '../../rosters/tables/grid'
import type { Campaign } from '../model/schema'
import { chatLinesOf } from './chat'
import { guessResultMapping, isComplete, type ResultMapping } from './columns'
import type { DateOrder } from './dates'
import { readMessages } from './read-messages'
import { readRows } from './read-rows'
import { hasOutcome, type Report } from './report'
import { isVerb } from './sentence'
import { tokensOf } from './tokens'

export interface ResultTable {
  grid: Grid
  mapping: ResultMapping
}

export type ResultSource = { text: string } | ResultTable

/** A text is one source, and a workbook has one for each sheet of results. */
export function sourcesIn({ text, grids }: PlainContent, campaign: Campaign): ResultSource[] {
  const tables = grids.map((grid) => ({ grid, mapping: guessResultMapping(grid, campaign) }))
  const headed = tables.filter(({ mapping }) => isComplete(mapping))
  if (text === undefined) return headed.length > 0 ? headed : tables.slice(0, 1)
  return [leastBy(headed, ({ mapping }) => -mapping.columns.filter(Boolean).length) ?? { text }]
}

export function reportsIn(
  source: ResultSource,
  { players }: Campaign,
  dates?: DateOrder,
): Result<Report[]> {
  return 'text' in source
    ? readMessages(source.text, players)
    : readRows(source.grid, source.mapping, players, dates)
}

const ENOUGH_TO_TELL = 50_000

/** `asLists` is what the same content gives as army lists. */
export function holdsResults(
  sources: ResultSource[],
  asLists: Result<Reading>,
  campaign: Campaign,
): boolean {
  if (asLists.ok && 'lists' in asLists.value) return false
  const units = asLists.ok && 'text' in asLists.value ? asLists.value.text.draft.units.length : 0
  return sources.some((source) => {
    if ('grid' in source) return isComplete(source.mapping)
    const start = source.text.slice(0, ENOUGH_TO_TELL)
    const reports = /^\s*\{/.test(start) ? undefined : reportsIn({ text: start }, campaign)
    const count = reports?.ok
      ? reports.value.filter((it) => isPlainlyAboutAGame(it, campaign)).length
      : 0
    // A chat's times would pass for the costs of units.
    return count > 0 && (2 * count > units || chatLinesOf(start).some(({ stamp }) => stamp))
  })
}

function isPlainlyAboutAGame(report: Report, { players }: Campaign): boolean {
  // In a list, "310 - 22 Billmen, Musician" is a cost and a count.
  if (hasOutcome(report) && !report.isHedged && !/^\d+ ?[-–]/.test(report.text)) return true
  if (!hasOutcome(report) && !report.fault) return false
  // A unit may be named after its player, as in "20 Eve's Spears 200".
  const tokens = tokensOf(report.text, players)
  const names = tokens.filter(({ kind }) => kind === 'name').length
  return (
    names > 1 || (names > 0 && (tokens.some(isVerb) || /\p{L}.*\d ?[-–à] ?\d/u.test(report.text)))
  )
}
