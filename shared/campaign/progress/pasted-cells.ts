/** Reads cells pasted from a spreadsheet into a round's grid. One bad cell refuses them all. */

import { LIMITS } from '../../core/limits'
import { say } from '../../core/message'
import { tidyName } from '../../core/names'
import { parseNumber } from '../../core/numbers'
import { ok, refuse, type Result } from '../../core/result'
import { isCalled, type Wording } from '../../core/wording'
import { cellKey } from './grid'

interface Named {
  id: string
  name: Wording
}

export interface PasteTarget {
  holders: Named[]
  tracks: Named[]
  /** The cell that has the focus, from 0. Cells with no names or headings are laid from there. */
  row: number
  column: number
}

export interface FilledCell {
  subjectId: string
  trackId: string
  amount: number
}

/** The first column may name the rows, and the first row the tracks. An empty cell changes nothing. */
export function readPastedCells(text: string, target: PasteTarget): Result<FilledCell[]> {
  if (text.length > LIMITS.textLength) return refuse('input.tooLong', { limit: LIMITS.textLength })
  const lines = text.split(/\r\n|\r|\n/).map((line) => line.split('\t').map(tidyName))
  const top = lines.findIndex((line) => line.some(Boolean))
  const headings = lines[top]?.some((cell) => find(target.tracks, cell)) ? lines[top] : undefined
  const firstRow = headings ? top + 1 : 0
  const isNamed = lines
    .slice(firstRow)
    .some(([first = '']) => find(target.holders, first) ?? isAName(first))
  const stray =
    isNamed && lines.slice(firstRow).find(([name = '']) => name && !find(target.holders, name))
  if (stray) return refuse('track.paste.unknownName', { name: stray[0] ?? '' })
  const cells = new Map<string, FilledCell>()
  for (const [row, line] of lines.entries()) {
    for (const [column, typed] of line.entries()) {
      if (row < firstRow || typed === '' || (isNamed && column === 0)) continue
      const holder = isNamed
        ? holderNamed(target, line[0])
        : placed(target.holders[target.row + row - firstRow])
      const track = headings
        ? trackNamed(target, headings[column])
        : placed(target.tracks[target.column + column - Number(isNamed)])
      const cell = cellOf(holder, track, parseNumber(typed), cells)
      if (!cell.ok) {
        const place = say('track.paste.place', { row: row + 1, column: column + 1 })
        return refuse('input.at', { place, cause: cell.refusal })
      }
      cells.set(cellKey(cell.value), cell.value)
    }
  }
  return ok([...cells.values()])
}

function cellOf(
  holder: Result<Named>,
  track: Result<Named>,
  amount: Result<number>,
  earlier: Map<string, FilledCell>,
): Result<FilledCell> {
  if (!holder.ok) return holder
  if (!track.ok) return track
  if (!amount.ok) return amount
  const cell = { subjectId: holder.value.id, trackId: track.value.id, amount: amount.value }
  return earlier.has(cellKey(cell))
    ? refuse('track.paste.twice', { name: holder.value.name })
    : ok(cell)
}

function find(things: Named[], name: string): Named | undefined {
  return things.find((thing) => isCalled(thing.name, name))
}

function isAName(cell: string): boolean {
  return /\p{L}/u.test(cell) && !parseNumber(cell).ok
}

function placed(thing: Named | undefined): Result<Named> {
  return thing ? ok(thing) : refuse('track.paste.outside')
}

function holderNamed({ holders }: PasteTarget, name = ''): Result<Named> {
  const holder = find(holders, name)
  return holder ? ok(holder) : refuse('track.paste.unknownName', { name })
}

function trackNamed({ tracks }: PasteTarget, name = ''): Result<Named> {
  const track = find(tracks, name)
  return track ? ok(track) : refuse('track.unknown', { name })
}
