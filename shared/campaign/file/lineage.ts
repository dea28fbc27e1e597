/**
 * Every change that has gone into a copy of a campaign, with the parts that it touched. Two copies
 * compare their lineages to tell who did what since they parted. An undo is a change like any other.
 */
import { applyPatches } from 'immer'
import { z } from 'zod'
import { fingerprint } from '../../core/hash'
import { LIMITS } from '../../core/limits'
import type { Campaign } from '../model/schema'
import type { HistoryEntry, Ledger } from './history'
import { CAMPAIGN_SHAPE, changedParts } from './parts'

const stampSchema = z.object({
  id: z.string(),
  touched: z.array(z.string()),
  /** The first and the last number of the ids that the change gave out, and when it did. */
  gave: z.object({ first: z.int(), last: z.int(), at: z.string() }).optional(),
  /** For an undo or a redo: the change that it took back, or made again. */
  toggles: z.string().optional(),
  /** For a merge: the ids that were found to name the same thing as an earlier one. */
  joined: z.record(z.string(), z.string()).optional(),
})
export type Stamp = z.infer<typeof stampSchema>

export const lineageSchema = z.array(stampSchema)

export function stampOf(id: string, before: Campaign, after: Campaign, at: string): Stamp {
  const gave = { first: before.lastId + 1, last: after.lastId, at }
  return {
    id,
    touched: changedParts(before, after, CAMPAIGN_SHAPE),
    ...(gave.first <= gave.last && { gave }),
  }
}

/** The same change, made at the same time after the same others, has the same id. */
export function nextStampId(lineage: Stamp[], change: unknown): string {
  return fingerprint([lineage.at(-1)?.id, change])
}

export function extended(lineage: Stamp[], stamp: Stamp): Stamp[] {
  return [...lineage, stamp].slice(-LIMITS.lineage)
}

/** What is redone is the same thing as before, so its ids stay with the change that first gave them. */
export function asRedone(lineage: Stamp[], { gave, ...stamp }: Stamp): Stamp {
  const isKnown = lineage.some((it) => it.gave?.first === gave?.first)
  return isKnown || !gave ? stamp : { ...stamp, gave }
}

/** A ledger's lineage and the undo that goes with it. One that has none gets what its undo can tell. */
export function traced({ campaign, history }: Ledger): { lineage: Stamp[]; undo: HistoryEntry[] } {
  if (history.lineage) return { lineage: history.lineage, undo: history.undo }
  const states = statesOnTheWayTo(campaign, history.undo)
  const [origin = campaign] = states
  const lineage: Stamp[] = [
    { id: fingerprint([origin.seed, origin.name, origin.lastId]), touched: [] },
  ]
  const outOfReach = history.undo.length - (states.length - 1)
  const undo = history.undo.map((entry, at) => {
    const [before, after] = [states[at - outOfReach], states[at - outOfReach + 1]]
    if (!before || !after) return entry
    const stamp = stampOf('', before, after, entry.at)
    stamp.id = fingerprint([entry.at, entry.summary, stamp.touched.toSorted()])
    while (lineage.some(({ id }) => id === stamp.id)) stamp.id += '+'
    lineage.push(stamp)
    return { ...entry, stampId: stamp.id }
  })
  return { lineage, undo }
}

/** Oldest first, and the campaign itself last. */
export function statesOnTheWayTo(campaign: Campaign, undo: HistoryEntry[]): Campaign[] {
  const states = [campaign]
  try {
    for (const { patches } of undo.toReversed()) {
      states.unshift(applyPatches(states[0] ?? campaign, patches))
    }
  } catch {
    // After an edit by hand, older entries may not fit. The lineage then starts after them.
  }
  return states
}
