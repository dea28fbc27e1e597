import { applyPatches, enablePatches, produceWithPatches, type Patch } from 'immer'
import { z } from 'zod'
import { LIMITS } from '../../core/limits'
import { say, type Message } from '../../core/message'
import { messageSchema } from '../../core/message-schema'
import { ok, refuse, type Result } from '../../core/result'
import type { Campaign } from '../model/schema'
import { checkChange } from './integrity'
import {
  asRedone,
  extended,
  lineageSchema,
  nextStampId,
  stampOf,
  traced,
  type Stamp,
} from './lineage'
import { patchesBetween } from './patches'
import { withEntryLast } from './reorder-history'

enablePatches()

const patchSchema = z.object({
  op: z.enum(['add', 'remove', 'replace']),
  path: z.array(z.union([z.string(), z.int()])),
  value: z.unknown().optional(),
})

/** One change: its summary, and the patches that undo or redo it from the current state. */
const entrySchema = z.object({
  summary: messageSchema,
  at: z.iso.datetime({ local: true }),
  /** The player who made it. Without one, the organizer did. */
  playerId: z.string().optional(),
  /** The name that a phone gave its request, so that one sent twice acts once, even after a crash. */
  requestId: z.string().optional(),
  /** It put another copy in the campaign's place. */
  isReplacement: z.boolean().optional(),
  /** Its stamp in the lineage. */
  stampId: z.string().optional(),
  /** For a replacement, the lineage of the copy that its patches lead to. */
  lineage: lineageSchema.optional(),
  patches: z.array(patchSchema),
})
export type HistoryEntry = z.infer<typeof entrySchema>
export type HistoryLine = Pick<HistoryEntry, 'summary' | 'at' | 'playerId' | 'stampId'>

/** Who asks for a change. Without a player, it is the organizer. */
export type Author = Pick<HistoryEntry, 'playerId' | 'requestId'>

export function lineOf({ summary, at, playerId, stampId }: HistoryEntry): HistoryLine {
  return playerId ? { summary, at, playerId, stampId } : { summary, at }
}

export const historySchema = z.object({
  /** Counts every change, undone ones included, so that a stale sheet can be known. */
  revision: z.int().min(0),
  undo: z.array(entrySchema),
  redo: z.array(entrySchema),
  lineage: lineageSchema.optional(),
})
export type History = z.infer<typeof historySchema>

export const EMPTY_HISTORY: History = { revision: 0, undo: [], redo: [] }

/** A campaign with its history: all that one file holds. */
export interface Ledger {
  campaign: Campaign
  history: History
}

/** A ledger after a change, with the patches that bring a copy of its campaign up to date. */
export interface Changed extends Ledger {
  patches: Patch[]
  summary: Message
}

function historyWithUndo({ revision }: History, undo: HistoryEntry[], lineage: Stamp[]): History {
  const organizers = undo.flatMap(({ playerId }, at) => (playerId ? [] : at))
  const tooOld = organizers.at(-LIMITS.undoSteps - 1) ?? -1
  const kept = undo.slice(tooOld + 1).slice(-LIMITS.undoStepsInAll)
  return { revision: revision + 1, undo: kept, redo: [], lineage }
}

/** The change that a request has already made, if it has. */
export function entryOfRequest(
  { undo, redo }: History,
  { playerId, requestId }: Author,
): HistoryEntry | undefined {
  const isIt = (entry: HistoryEntry): boolean =>
    entry.requestId === requestId && entry.playerId === playerId
  return requestId === undefined ? undefined : (undo.findLast(isIt) ?? redo.findLast(isIt))
}

/** Whether only players have changed the campaign since a revision. At a busy evening they always have. */
export function isOrganizerIdleSince({ revision, undo, redo }: History, since = Infinity): boolean {
  const count = revision - since
  if (count <= 0) return count === 0
  const byPlayers = undo.slice(-count).filter(({ playerId }) => playerId)
  return redo.length === 0 && byPlayers.length === count
}

/** The history once a command has led to `campaign`. The entry has the patches that lead back. */
export function historyAfter(
  ledger: Ledger,
  campaign: Campaign,
  entry: HistoryEntry,
  patches: Patch[],
): History {
  const { lineage, undo } = traced(ledger)
  const stamp = stampOf(
    nextStampId(lineage, [entry.at, patches]),
    ledger.campaign,
    campaign,
    entry.at,
  )
  return historyWithUndo(
    ledger.history,
    [...undo, { ...entry, stampId: stamp.id }],
    extended(lineage, stamp),
  )
}

/** Puts another copy of the campaign in its place, with its lineage, as one change that can be undone. */
export function replaceCampaign(
  ledger: Ledger,
  campaign: Campaign,
  lineage: Stamp[],
  line: HistoryLine,
): Ledger {
  const { lineage: former, undo } = traced(ledger)
  const patches = patchesBetween(campaign, ledger.campaign)
  const entry = {
    ...line,
    isReplacement: true,
    stampId: lineage.at(-1)?.id,
    lineage: former,
    patches,
  }
  return { campaign, history: historyWithUndo(ledger.history, [...undo, entry], lineage) }
}

/** Whether undo or redo has just led to either side of a replacement. */
export function bordersAReplacement({ undo, redo }: History): boolean {
  return [undo.at(-1), redo.at(-1)].some((entry) => entry?.isReplacement)
}

/**
 * Undo takes back its author's own last change, even from under those of others. With `stampId`, the
 * organizer takes back that change of a player's.
 */
export function undoOrRedo(
  ledger: Ledger,
  way: 'undo' | 'redo',
  { playerId, stampId }: Pick<HistoryEntry, 'playerId' | 'stampId'> = {},
): Result<Changed> {
  const { lineage, undo } = traced(ledger)
  const at = undo.findLastIndex((it) =>
    stampId ? it.playerId && it.stampId === stampId : it.playerId === playerId,
  )
  if (way === 'undo' && at < 0) return refuse('history.nothingToUndo')
  const reordered = way === 'undo' ? withEntryLast(ledger.campaign, undo, at) : ok(undo)
  if (!reordered.ok) return reordered
  const history = { ...ledger.history, undo: reordered.value }
  const entry = history[way].at(-1)
  if (!entry) return refuse('history.nothingToRedo')
  if (playerId && entry.playerId !== playerId) {
    return refuse('history.notYours', { change: entry.summary })
  }
  const patched = tryPatches(ledger.campaign, entry.patches)
  if (!patched) return refuse('history.noLongerFits', { change: entry.summary })
  const [campaign, patches, inverse] = patched
  const back = way === 'undo' ? 'redo' : 'undo'
  const facts = { change: entry.summary }
  const stamp = stampOf(
    nextStampId(lineage, [way, history.revision, entry.at]),
    ledger.campaign,
    campaign,
    entry.at,
  )
  return ok({
    campaign,
    patches,
    summary: way === 'undo' ? say('history.undone', facts) : say('history.redone', facts),
    history: {
      ...history,
      revision: history.revision + 1,
      [way]: history[way].slice(0, -1),
      [back]: [...history[back], { ...entry, ...(entry.lineage && { lineage }), patches: inverse }],
      lineage:
        entry.lineage ??
        extended(lineage, asRedone(lineage, { ...stamp, toggles: entry.stampId ?? stamp.id })),
    },
  })
}

/** Applies patches. Undefined if they do not fit, as after a file is edited by hand. */
function tryPatches(
  from: Campaign,
  patches: Patch[],
): readonly [Campaign, Patch[], Patch[]] | undefined {
  try {
    const patched = produceWithPatches(from, (draft) => void applyPatches(draft, patches))
    return checkChange(from, patched[0]).ok ? patched : undefined
  } catch {
    return undefined
  }
}
