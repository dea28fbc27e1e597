/** Merges another copy of a campaign. What one copy alone touched is taken; the rest goes to the organizer. */
import { isSameJson } from '../../core/json'
import { inClauses, inSequence, say, type Message } from '../../core/message'
import { bySide, type Pair, type SideIndex } from '../../core/pair'
import { ok, present, refuse, type Result } from '../../core/result'
import { replaceCampaign, type Changed, type Ledger } from '../file/history'
import { checkChange } from '../file/integrity'
import { extended, nextStampId, type Stamp } from '../file/lineage'
import { CAMPAIGN_SHAPE, changedParts } from '../file/parts'
import { patchesBetween } from '../file/patches'
import type { Campaign } from '../model/schema'
import { align, type Aligned } from './align'
import type { MergeChoices, MergePick } from './choices'
import { differencesBetween, withPartsTaken, type Difference } from './differences'
import { disputesAmong, type Dispute } from './disputes'
import { findJoins, namesakePlayers, withJoins, type Joined } from './joins'
import { claimsOn, doingsOf, subjectOf, type Doings } from './merge-words'
import { tidied } from './tidy'

export interface MergeConflict {
  key: string
  subject: Message
  /** What choosing ours, or theirs, keeps. */
  claims: Pair<Message[]>
  mayKeepBoth: boolean
  pick?: MergePick
}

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

export function planMerge(
  ours: Ledger,
  theirs: Ledger,
  { picks, joins, prefer }: MergeChoices,
): Result<MergePlan> {
  const found = align([ours, theirs])
  if (!found.ok) return found
  const apart = withJoins(
    found.value,
    Object.assign({}, ...found.value.lineage.map(({ joined }) => joined)) as Joined,
  )
  const namesakes = namesakePlayers(apart)
  const joined = findJoins(
    apart,
    namesakes.filter(([{ name }]) => joins === 'all' || joins.includes(name)),
  )
  const aligned = withJoins(apart, joined)
  const campaigns = bySide((side) => aligned.copies[side].campaign)
  const differences = differencesBetween(aligned.copies)

  function settle(disputes: Dispute[], wholly?: Message): Settled & { conflicts: MergeConflict[] } {
    const conflicts = disputes.map(({ differences: group, mayKeepBoth }) => {
      const first =
        group.find(({ changedBy }) => changedBy === undefined) ??
        group.find(({ path }) => path[0] === 'players') ??
        present(group[0])
      const key = wholly ? WHOLE : first.key
      const pick = picks[key] === 'both' && !mayKeepBoth ? undefined : (picks[key] ?? prefer)
      return {
        key,
        subject: wholly ?? subjectOf(first, campaigns),
        claims: claimsOn(group, aligned.copies),
        mayKeepBoth,
        pick,
      }
    })
    return { conflicts, ...combine(campaigns, differences, disputes, conflicts) }
  }
  const partByPart = settle(disputesAmong(differences, campaigns))
  // Changes that are each sound may still clash, as when together they pass a limit.
  const sound = checkChange(ours.campaign, partByPart.campaign)
  const { conflicts, campaign, touched } = sound.ok
    ? partByPart
    : settle([{ differences, mayKeepBoth: false }], say('merge.wholly', { cause: sound.refusal }))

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

const WHOLE = 'whole'

interface Settled {
  campaign: Campaign
  /** The parts in which the merge has overruled a copy, which a second merge must not raise again. */
  touched: string[]
}

function combine(
  campaigns: Pair<Campaign>,
  differences: Difference[],
  disputes: Dispute[],
  conflicts: MergeConflict[],
): Settled {
  const picked = new Map<Difference, SideIndex>()
  for (const [at, { pick }] of conflicts.entries()) {
    if (pick === 'both') continue
    for (const it of disputes[at]?.differences ?? []) picked.set(it, pick === 'theirs' ? 1 : 0)
  }
  const combined = withPartsTaken(
    campaigns,
    differences.filter((it) => (picked.get(it) ?? it.changedBy) === 1),
  )
  const campaign = tidied(combined)
  const overruled = [...picked].flatMap(([{ key, changedBy }, side]) =>
    side === changedBy ? [] : key,
  )
  return { campaign, touched: [...overruled, ...changedParts(combined, campaign, CAMPAIGN_SHAPE)] }
}

function lineageAfter({ lineage }: Aligned, touched: string[], joined: Joined): Stamp[] {
  const stamp = { touched, ...(Object.keys(joined).length > 0 && { joined }) }
  return extended(lineage, { id: nextStampId(lineage, stamp), ...stamp })
}

function summaryOf({ changes, earlier }: Doings, conflicts: MergeConflict[]): Message {
  const settled = conflicts.length > 0 ? [say('merge.settled', { count: conflicts.length })] : []
  return inSequence(say('merge.done', { count: changes.length + earlier }), settled)
}
