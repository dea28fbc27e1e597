/** Reads the rows of a form or a spreadsheet as results. */
import { LIMITS } from '../../core/limits'
import { plainText } from '../../core/names'
import { parseAmount, parseNumber, withNarrowDigits } from '../../core/numbers'
import { bySide, SIDES, type Pair, type SideIndex } from '../../core/pair'
import { allOf, ok, present, refuse, type Result } from '../../core/result'
import type { Grid } from '../../rosters/tables/grid'
import type { Player } from '../model/schema'
import { isComplete, type ResultColumn, type ResultMapping } from './columns'
import { orderShownBy, readDay, type DateOrder } from './dates'
import { playersCalled } from './player-names'
import type { Report, TrackFigure } from './report'

type CellIn = (column: ResultColumn) => string
type Outcome = Pick<Report, 'scores' | 'winner'>

const TWO_SCORES = /^([\d.,]+) ?(?:[-–—:/]|à|to) ?([\d.,]+)$/
const DRAW = /^(draw|drawn|tie|n|(match )?nul(le)?|egalite)$/
const WORDS_FOR: Pair<RegExp> = [
  /^(w|wins?|won|v|victoire|gagne|1|(player|joueur) 1)$/,
  /^(l|loss|lost|defaite|perdu|2|(player|joueur) 2)$/,
]

export function readRows(
  { rows }: Grid,
  mapping: ResultMapping,
  players: Player[],
  dates?: DateOrder,
): Result<Report[]> {
  if (!isComplete(mapping)) return refuse('reported.columnsMissing')
  const { header, columns } = mapping
  const [first, second]: Pair<ResultColumn> =
    columns.includes('player1') || !columns.includes('loser')
      ? ['player1', 'player2']
      : ['winner', 'loser']
  const heading = rows[header ?? -1]?.cells.join()
  const body = rows.slice((header ?? -1) + 1).filter(({ cells }) => cells.join() !== heading)
  const order = dates ?? orderShownBy(body.map(({ cells }) => cells[columns.indexOf('date')] ?? ''))
  const outcomes = body.map(({ cells }) => cells[columns.indexOf('winner')]?.toUpperCase())
  // "D" is a draw beside W and L, and a "défaite" beside V and N.
  const [isEnglish, isFrench] = [
    ['W', 'L'],
    ['V', 'N'],
  ].map((letters) => letters.some((it) => outcomes.includes(it)))
  const meaningOfD = isEnglish === isFrench ? '?' : isEnglish ? 'draw' : 'loss'
  return ok(
    body.map(({ line, cells }) => {
      const cellIn: CellIn = (column) => {
        const cell = withNarrowDigits(cells[columns.indexOf(column)] ?? '')
        return column === 'winner' ? cell.replace(/^d$/i, meaningOfD) : cell
      }
      const names = bySide((side) => namesIn(cellIn(side === 0 ? first : second), players))
      const shown = { line, text: cells.filter(Boolean).join(' · '), names }
      // A row with more cells than the heading has had one cut in two, as "12,5" is by a comma.
      const isShifted =
        header !== null &&
        cells.length > (rows[header]?.cells.length ?? 0) &&
        !Number.isNaN(Number(cells.at(-1)))
      const read = isShifted
        ? refuse('reported.fault.tooManyCells')
        : readRow(cellIn, names, columns, order)
      return read.ok ? { ...shown, ...read.value } : { ...shown, fault: read.refusal }
    }),
  )
}

function namesIn(cell: string, players: Player[]): string[] {
  if (cell === '') return []
  return playersCalled(players, cell).length > 0
    ? [cell]
    : cell
        .split(/ ?[&+] ?| and | et /)
        .filter(Boolean)
        .slice(0, LIMITS.seatsPerSide + 1)
}

function readRow(
  cellIn: CellIn,
  names: Pair<string[]>,
  columns: ResultMapping['columns'],
  order?: DateOrder,
): Result<Partial<Report>> {
  const [outcome, tracks] = [outcomeIn(cellIn, names), tracksIn(cellIn, columns)]
  if (!outcome.ok) return outcome
  if (!tracks.ok) return tracks
  const isGame = Object.keys(outcome.value).length > 0
  // A game that is still to be played, or a heading between rounds, says nothing.
  if (!isGame && tracks.value.length === 0) return ok({})
  const [round, table] = [placeIn(cellIn('round')), placeIn(cellIn('table'))]
  const date = cellIn('date') ? readDay(cellIn('date'), order) : ok(undefined)
  if (!round.ok) return round
  if (!table.ok) return table
  if (!date.ok) return date
  if (columns.includes('round') && round.value === undefined) {
    return refuse('reported.fault.noRound')
  }
  const needed = [...(isGame && !table.value ? SIDES : []), ...tracks.value.map(({ side }) => side)]
  if (needed.some((side) => names[side].length === 0)) return refuse('reported.fault.players')
  return ok({
    ...outcome.value,
    tracks: tracks.value,
    round: round.value,
    table: table.value,
    date: date.value,
  })
}

function placeIn(cell: string): Result<number | undefined> {
  return cell === ''
    ? ok(undefined)
    : parseNumber(cell.replace(/^\p{L}+\.? ?/u, ''), { whole: true })
}

function outcomeIn(cellIn: CellIn, names: Pair<string[]>): Result<Outcome> {
  const together = [cellIn('scores'), cellIn('winner')]
    .map((cell) => TWO_SCORES.exec(cell))
    .find(Boolean)
  const typed =
    together?.slice(1) ?? [cellIn('score1'), cellIn('score2'), cellIn('scores')].filter(Boolean)
  if (typed.length === 1) return refuse('reported.fault.figures', { count: 1 })
  const figures = allOf(typed.map((it) => parseAmount(it)))
  if (!figures.ok) return figures
  const scores = typed.length > 0 && { scores: bySide((side) => present(figures.value[side])) }
  const said = TWO_SCORES.test(cellIn('winner')) ? '' : cellIn('winner')
  if (said === '') return ok({ ...scores })
  const winner = winnerNamed(said, names)
  return winner === undefined ? refuse('reported.fault.winner') : ok({ ...scores, winner })
}

function winnerNamed(said: string, names: Pair<string[]>): SideIndex | null | undefined {
  const key = plainText(said)
  const named = SIDES.find(
    (side) =>
      names[side].length > 0 &&
      [...names[side], names[side].join(' ')].some((it) => plainText(it) === key),
  )
  return named ?? (DRAW.test(key) ? null : SIDES.find((side) => WORDS_FOR[side].test(key)))
}

function tracksIn(cellIn: CellIn, columns: ResultMapping['columns']): Result<TrackFigure[]> {
  return allOf(
    columns.flatMap((column): Result<TrackFigure> | [] => {
      const [, side, trackId] = /^([01])\/(.+)$/.exec(column ?? '') ?? []
      if (!column || !trackId || cellIn(column) === '') return []
      const amount = parseNumber(cellIn(column))
      return amount.ok ? ok({ trackId, side: side === '0' ? 0 : 1, amount: amount.value }) : amount
    }),
  )
}
