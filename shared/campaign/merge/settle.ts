/** Puts the two copies together, with the organizer's pick for each dispute. */
import { say, type Message } from '../../core/message'
import { bySide, type Pair, type SideIndex } from '../../core/pair'
import { present } from '../../core/result'
import { checkChange } from '../file/integrity'
import { CAMPAIGN_SHAPE, changedParts } from '../file/parts'
import type { Campaign } from '../model/schema'
import type { Aligned } from './align'
import type { MergeChoices, MergePick } from './choices'
import { differencesBetween, withPartsTaken, type Difference } from './differences'
import { disputesAmong, type Dispute } from './disputes'
import { claimsOn, describePart } from './merge-words'
import { tidied } from './tidy'

export interface MergeConflict {
  key: string
  subject: Message
  /** What choosing ours, or theirs, keeps. */
  claims: Pair<Message[]>
  mayKeepBoth: boolean
  pick?: MergePick
}

interface Settled {
  conflicts: MergeConflict[]
  campaign: Campaign
  /** The parts in which the merge has overruled a copy, which a second merge must not raise again. */
  touched: string[]
}

/** What the outcome shares with the `sound` campaign is not checked again. */
export function settle(
  { copies }: Aligned,
  { picks, prefer }: MergeChoices,
  sound: Campaign,
): Settled {
  const campaigns = bySide((side) => copies[side].campaign)
  const differences = differencesBetween(copies)
  function conflictOver(
    { differences: group, mayKeepBoth }: Dispute,
    key: string,
    subject: Message,
  ): MergeConflict {
    const pick = picks[key] === 'both' && !mayKeepBoth ? undefined : (picks[key] ?? prefer)
    return { key, subject, claims: claimsOn(group, copies), mayKeepBoth, pick }
  }

  const disputes = disputesAmong(differences, campaigns)
  const conflicts = disputes.map((dispute) => {
    const part = mainPartOf(dispute)
    return conflictOver(dispute, part.key, describePart(part, campaigns))
  })
  const partByPart = combine(campaigns, differences, disputes, conflicts)
  const checked = checkChange(sound, partByPart.campaign)
  if (checked.ok) return partByPart
  // Changes that are each sound may still clash, as when together they pass a limit.
  const whole = { differences, mayKeepBoth: false }
  return combine(
    campaigns,
    differences,
    [whole],
    [conflictOver(whole, 'whole', say('merge.wholly', { cause: checked.refusal }))],
  )
}

/** The part that a dispute is about, on which the others only rest. */
function mainPartOf({ differences }: Dispute): Difference {
  return (
    differences.find(({ changedBy }) => changedBy === undefined) ??
    differences.find(({ path }) => path[0] === 'players') ??
    present(differences[0])
  )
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
  return {
    conflicts,
    campaign,
    touched: [...overruled, ...changedParts(combined, campaign, CAMPAIGN_SHAPE)],
  }
}
