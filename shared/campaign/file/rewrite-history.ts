/** Changes a stored campaign in a way that its undo and redo follow. */
import { applyPatches } from 'immer'
import type { History, HistoryEntry } from './history'
import { patchesBetween } from './patches'

/** A campaign's fields as a file has them, which have not been checked yet. */
export type StoredFields = Record<string, unknown>

export interface StoredLedger {
  fields: StoredFields
  history: History
}

/** A rewrite must not change its argument, and should share the parts that it leaves alone. */
export type Rewrite = (fields: StoredFields) => StoredFields

/** Rebuilds each state that undo or redo can reach, rewrites it, and takes the patches again. */
export function rewriteEveryState(
  { fields, history }: StoredLedger,
  rewrite: Rewrite,
): StoredLedger {
  return {
    fields: rewrite(fields),
    history: {
      ...history,
      undo: rewriteEntries(fields, history.undo, rewrite),
      redo: rewriteEntries(fields, history.redo, rewrite),
    },
  }
}

function rewriteEntries(
  current: StoredFields,
  entries: HistoryEntry[],
  rewrite: Rewrite,
): HistoryEntry[] {
  const rewritten = [...entries]
  let [state, rewrittenState] = [current, rewrite(current)]
  try {
    for (const [at, entry] of [...entries.entries()].reverse()) {
      state = applyPatches(state, entry.patches)
      const next = rewrite(state)
      rewritten[at] = { ...entry, patches: patchesBetween(rewrittenState, next) }
      rewrittenState = next
    }
  } catch {
    // After an edit by hand, older entries may not fit. They are kept, and undo will refuse them.
  }
  return rewritten
}
