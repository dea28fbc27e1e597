/** A result as somebody has written it, before it is matched to the campaign. */
import type { Message } from '../../core/message'
import type { Pair, SideIndex } from '../../core/pair'

export interface Report {
  /** The line of the text, or the row of the table, from 1. */
  line: number
  text: string
  /** The names on each side, as they were typed. A table's number can stand for either or both. */
  names: Pair<string[]>
  scores?: Pair<number>
  /** Who is said to have won; null for a draw. */
  winner?: SideIndex | null
  round?: number
  table?: number
  date?: string
  tracks?: TrackFigure[]
  /** Its words suggest that it may be no result, as a question mark does. */
  isHedged?: boolean
  /** It says that it corrects an earlier result. */
  isCorrection?: boolean
  /** Why it looks like a result, and cannot be read as one. */
  fault?: Message
}

export interface TrackFigure {
  trackId: string
  side: SideIndex
  amount: number
}

export function hasOutcome({ scores, winner }: Report): boolean {
  return scores !== undefined || winner !== undefined
}
