/**
 * Brings two copies under one numbering. Ids are given out in sequence, so after they part both give
 * the same ones to different things. Each is renumbered by the change that gave it, in order of time.
 */
import { bySide, type Pair } from '../../core/pair'
import { ok, present, refuse, type Result } from '../../core/result'
import type { HistoryEntry, Ledger } from '../file/history'
import { traced, type Stamp } from '../file/lineage'
import { isNumberedInSequence, numberIn } from '../model/ids'
import type { Campaign } from '../model/schema'
import { compareTexts, interleave } from './interleave'
import { campaignRenamed, renameIn, withIdsRenamed, type Rename } from './rename-ids'

export interface AlignedCopy {
  campaign: Campaign
  /** The changes that the other copy has not seen. */
  own: Stamp[]
  undo: HistoryEntry[]
  redo: HistoryEntry[]
}

export interface Aligned {
  /** Ours, then theirs. */
  copies: Pair<AlignedCopy>
  /** The changes of both. */
  lineage: Stamp[]
}

type Gave = NonNullable<Stamp['gave']>

export function align(ledgers: Pair<Ledger>): Result<Aligned> {
  const traces = bySide((side) => traced(ledgers[side]))
  const known = bySide((side) => new Map(traces[side].lineage.map((it) => [it.id, it])))
  const isShared = ({ id }: Stamp): boolean => known.every((stamps) => stamps.has(id))
  const [ours, theirs] = bySide((side) => ledgers[side].campaign)
  if (ours.seed !== theirs.seed) return refuse('merge.otherCampaign', { name: theirs.name })
  if (!traces[0].lineage.some(isShared)) return refuse('merge.nothingShared', { name: theirs.name })

  const timeOf = (id: string): string => (known[0].get(id) ?? known[1].get(id))?.gave?.at ?? ''
  const order = interleave([...known[0].keys()], [...known[1].keys()], (a, b) =>
    compareTexts(timeOf(a) + a, timeOf(b) + b),
  )
  const givers = bySide((side) => giversOfIds(traces[side].lineage, ledgers[side].campaign.lastId))
  const { ranges, lastId } = renumber(order, givers)
  const renames = bySide((side) => renamerFor(givers[side].ranges, ranges))
  const lineage = order.map((id) => {
    const side = known[0].has(id) ? 0 : 1
    return stampRenamed({ ...present(known[side].get(id)), gave: ranges.get(id) }, renames[side])
  })
  const copies = bySide((side) => {
    const { campaign, history } = ledgers[side]
    const { lineage: stamps, undo } = traces[side]
    // What comes before the first shared change is only older than the other lineage.
    const ownIds = new Set(
      stamps.slice(stamps.findIndex(isShared)).flatMap((it) => (isShared(it) ? [] : it.id)),
    )
    const rename = renames[side]
    return {
      campaign: { ...(rename ? campaignRenamed(campaign, rename) : campaign), lastId },
      own: lineage.filter(({ id }) => ownIds.has(id)),
      undo,
      redo: history.redo,
    }
  })
  return ok({ copies, lineage })
}

interface Givers {
  /** By change. Ids that were taken back by an undo are left out, since they have been given again. */
  ranges: Map<string, Gave>
  /** The ids up to this one are older than the lineage. */
  floor: number
}

function giversOfIds(lineage: Stamp[], lastId: number): Givers {
  const givers: Givers = { ranges: new Map(), floor: lastId }
  for (const { id, gave } of lineage.toReversed()) {
    if (!gave || gave.last > givers.floor) continue
    givers.ranges.set(id, gave)
    givers.floor = gave.first - 1
  }
  return givers
}

function renumber(
  order: string[],
  [ours, theirs]: Pair<Givers>,
): { ranges: Map<string, Gave>; lastId: number } {
  const floor = Math.max(ours.floor, theirs.floor)
  const ranges = new Map<string, Gave>()
  let lastId = floor
  for (const id of order) {
    const gave = ours.ranges.get(id) ?? theirs.ranges.get(id)
    if (!gave) continue
    const count = gave.last - gave.first + 1
    ranges.set(
      id,
      gave.last <= floor ? gave : { ...gave, first: lastId + 1, last: (lastId += count) },
    )
  }
  return { ranges, lastId }
}

/** Undefined for a copy that keeps all its ids. */
function renamerFor(before: Map<string, Gave>, after: Map<string, Gave>): Rename | undefined {
  const numbers = new Map<number, number>()
  for (const [id, { first, last }] of before) {
    const shift = present(after.get(id)).first - first
    for (let number = first; shift !== 0 && number <= last; number++) {
      numbers.set(number, number + shift)
    }
  }
  if (numbers.size === 0) return undefined
  return (id) => {
    const number = isNumberedInSequence(id) ? numbers.get(numberIn(id)) : undefined
    return number === undefined ? id : id.replace(/\d+$/, String(number))
  }
}

export function stampRenamed(
  { touched, gave, joined, ...rest }: Stamp,
  rename: Rename = (same) => same,
): Stamp {
  return {
    ...rest,
    touched: touched.map((key) => renameIn(key, rename)),
    ...(gave && { gave }),
    ...(joined && { joined: withIdsRenamed(joined, rename) }),
  }
}
