/** What reading a file gives, before the organizer has confirmed it. */
import { allOf, ok, refuse, type Result } from '../core/result'
import { finishList } from './finish'
import type { ReadText } from './line-roles'
import type { ArmyList } from './roster'
import { guessMapping } from './tables/columns'
import type { Grid } from './tables/grid'
import { readTable } from './tables/read-table'

/** A table waits for its columns to be confirmed, and a text for its lines. Any other format is read outright. */
export type Reading = { lists: ArmyList[] } | { grids: Grid[] } | { text: ReadText }

export function listsAsGuessed(reading: Reading): Result<ArmyList[]> {
  if ('lists' in reading) return ok(reading.lists)
  if ('text' in reading) {
    const { draft } = reading.text
    const isNoList = draft.units.length === 0 && draft.format === 'text'
    return isNoList ? refuse('list.unknownFormat') : allOf([finishList(draft)])
  }
  const tables = allOf(reading.grids.map((grid) => readTable(grid, guessMapping(grid))))
  if (!tables.ok) return tables
  const lists = tables.value.flatMap((table) => ('lists' in table ? table.lists : []))
  return lists.length > 0 ? ok(lists) : refuse('table.noUnits')
}
