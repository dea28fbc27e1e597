/** Merges another copy of a campaign. What one copy alone touched is taken; the rest goes to the organizer. */
import { isSameJson } from '../../core/json'
import { inClauses, inSequence, say, type Message } from '../../core/message'
import { bySide, type Pair } from '../../core/pair'
import { ok, present, refuse, type Result } from '../../core/result'
import { replaceCampaign, type Changed, type Ledger } from '../file/history'
import { extended, nextStampId, type Stamp } from '../file/lineage'
import { patchesBetween } from '../file/patches'
import type { Campaign } from '../model/schema'
import { align, type Aligned } from './align'
import type { MergeChoices } from './choices'
import { findJoins, namesakePlayers, withJoins, type Joined } from './joins'
import { doingsOf, type Doings } from './merge-words'
import { settle, type MergeConflict } from './settle'

export interface MergePlan {
  doings: Pair<Doings>
  conflicts: MergeConflict[]
  /** The names of the players whom both copies have added. */
  namesakes: string[]
  /** A conflict that is not yet picked is as our copy has it. */
  campaign: Campaign
  lineage: Stamp[]
  changesNothing: boolean
  summary: Message
}

export function planMerge(ours: Ledger, theirs: Ledger, choices: MergeChoices): Result<MergePlan> {
  const found = align([ours, theirs])
  if (!found.ok) return found
  const joinedBefore = found.value.lineage.flatMap(({ joined = {} }) => Object.entries(joined))
  const apart = withJoins(found.value, Object.fromEntries(joinedBefore))
  const namesakes = namesakePlayers(apart)
  const { joins } = choices
  const joined = findJoins(
    apart,
    namesakes.filter(([{ name }]) => joins === 'all' || joins.includes(name)),
  )
  const aligned = withJoins(apart, joined)
  const { conflicts, campaign, touched } = settle(aligned, choices, ours.campaign)
  const doings = bySide((side) => doingsOf(aligned.copies[side]))
  return ok({
    ...{ doings, conflicts, campaign },
    namesakes: namesakes.map(([{ name }]) => name),
    lineage: lineageAfter(aligned, touched, joined),
    changesNothing: isSameJson(campaign, ours.campaign) && conflicts.length === 0,
    summary: summaryOf(doings[1], conflicts),
  })
}

/** Refuses while a conflict has no pick. A merge that brings nothing gives the same ledger back. */
export function carryOut(ours: Ledger, plan: MergePlan, now: string): Result<Changed> {
  const { campaign, lineage, conflicts, changesNothing, summary } = plan
  const count = conflicts.filter(({ pick }) => !pick).length
  if (count > 0) return refuse('merge.conflicts', { count })
  if (changesNothing) return ok({ ...ours, patches: [], summary: say('merge.nothingNew') })
  const merged = replaceCampaign(ours, campaign, lineage, { summary, at: now })
  return ok({ ...merged, patches: patchesBetween(ours.campaign, campaign), summary })
}

export function describeConflict({ subject, claims }: MergeConflict): Message {
  const [ours, theirs] = bySide((side) =>
    inClauses(present(claims[side][0]), claims[side].slice(1)),
  )
  return say('merge.conflict', { subject, ours, theirs })
}

function lineageAfter({ lineage }: Aligned, touched: string[], joined: Joined): Stamp[] {
  const stamp = { touched, ...(Object.keys(joined).length > 0 && { joined }) }
  return extended(lineage, { id: nextStampId(lineage, stamp), ...stamp })
}

function summaryOf({ changes, earlier }: Doings, conflicts: MergeConflict[]): Message {
  const settled = conflicts.length > 0 ? [say('merge.settled', { count: conflicts.length })] : []
  return inSequence(say('merge.done', { count: changes.length + earlier }), settled)
}
