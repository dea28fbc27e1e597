import type { Message } from '../../core/message'
import type { Identified } from './identify'
import type { Question, Questions } from './questions'
import type { Report } from './report'

export type LineStatus =
  'fills' | 'adds' | 'corrects' | 'tracks' | 'known' | 'repeat' | 'doubt' | 'talk' | 'leftOut'

export interface PlannedLine {
  /** With the answer `leftOut` under this key, the line is passed over. */
  key: string
  report: Report
  status: LineStatus
  /** The game that it was taken for, and its tracks. */
  takenFor: Message[]
  /** The table that it goes to, what it replaces, or why it cannot be read. */
  note?: Message
  questions: Question[]
}

/** A line while it is being planned. */
export interface Entry extends PlannedLine {
  asking: Questions
  game?: Identified
  /** The round that it counts in. */
  round?: number
  battleId?: string
}
