/** Compares the campaign that is open with a copy that another program has put in its file. */
import { isSameJson } from '../../core/json'
import { contentsOf, type Contents } from './backups'
import type { History, HistoryEntry, HistoryLine, Ledger } from './history'
import { lineOf } from './history'

export interface Copy {
  contents: Contents
  /** The changes that the other copy lacks, oldest first. */
  ownChanges: HistoryLine[]
}

/** The file no longer has all that was done, and the organizer must choose. */
export type Conflict = Record<'held' | 'file', Copy>

/**
 * A copy is `continued` if it was made from the held one by more changes, and `edited` if it
 * has the same history but other content, as after an edit by hand.
 */
export function compareCopies(
  held: Ledger,
  found: Ledger,
): 'same' | 'continued' | 'edited' | 'conflict' {
  const ahead = found.history.revision - held.history.revision
  const lacking = changesOnlyIn(held.history, found.history)
  const undone = new Set(found.history.redo.map(keyOf))
  // Each change, undo or redo is one revision, so a copy with more of them went its own way.
  const steps = lacking.length + changesOnlyIn(found.history, held.history).length
  const isReachable = ahead >= Math.max(steps, 1)
  if (isReachable && lacking.every((entry) => undone.has(keyOf(entry)))) return 'continued'
  if (isSameJson(held.campaign, found.campaign)) return 'same'
  return ahead === 0 && lacking.length === 0 ? 'edited' : 'conflict'
}

export function conflictBetween(held: Ledger, file: Ledger): Conflict {
  const copy = (own: Ledger, other: Ledger): Copy => ({
    contents: contentsOf(own),
    ownChanges: changesOnlyIn(own.history, other.history).map(lineOf),
  })
  return { held: copy(held, file), file: copy(file, held) }
}

/** The changes that `other` lacks. Those before the first shared one merely aged out of it. */
function changesOnlyIn(own: History, other: History): HistoryEntry[] {
  const shared = new Set(other.undo.map(keyOf))
  const firstShared = own.undo.findIndex((entry) => shared.has(keyOf(entry)))
  return own.undo.slice(Math.max(firstShared, 0)).filter((entry) => !shared.has(keyOf(entry)))
}

function keyOf({ at, summary }: HistoryEntry): string {
  return JSON.stringify([at, summary])
}
