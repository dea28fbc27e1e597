/** Tells results from an army list, and a table of them from messages. */
import { leastBy } from '../../core/lists'
import type { Result } from '../../core/result'
import type { PlainContent } from '../../rosters/read-lists'
import type { Reading } from '../../rosters/reading'
import type { Grid } from '../../rosters/tables/grid'
import type { Campaign } from '../model/schema'
import { guessResultMapping, isComplete, type ResultMapping } from './columns'
import type { DateOrder } from './dates'
import { playersCalled } from './player-names'
import { readMessages } from './read-messages'
import { readRows } from './read-rows'
import { hasOutcome, type Report } from './report'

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
    const reports = reportsIn(source, campaign)
    const [whole = 0, halves = 0] = reports.ok
      ? [hasOutcome, (it: Report) => it.fault].map((test) => reports.value.filter(test).length)
      : []
    const ofPlayers =
      reports.ok &&
      reports.value.some(
        (it) =>
          hasOutcome(it) &&
          it.names.flat().every((name) => playersCalled(campaign.players, name).length > 0),
      )
    return ofPlayers
      ? 4 * (whole + halves) >= units
      : whole > 0
        ? 2 * whole > units
        : halves > 0 && !asLists.ok
  })
}
