/** Lets a change be undone from under later ones, by rewriting the history as if it had come last. */
import { isSameJson } from '../../core/json'
import { unique } from '../../core/lists'
import { ok, present, refuse, type Result } from '../../core/result'
import type { Campaign } from '../model/schema'
import type { HistoryEntry } from './history'
import { checkChange } from './integrity'
import { statesOnTheWayTo } from './lineage'
import { CAMPAIGN_SHAPE, haveSameParts, membersOf, shapeOfMember, type Shape } from './parts'
import { patchesBetween } from './patches'

/** Stands for a part that a later change has touched too. */
const CLASH = Symbol('clash')

/** Moves the entry at `at` to the end. It is refused if a later change builds on it. */
export function withEntryLast(
  campaign: Campaign,
  undo: HistoryEntry[],
  at: number,
): Result<HistoryEntry[]> {
  const [entry, later] = [present(undo[at]), undo.slice(at + 1)]
  if (later.length === 0) return ok(undo)
  const change = entry.summary
  const [before, after, ...states] = statesOnTheWayTo(campaign, undo.slice(at))
  if (!before || states.length < later.length) return refuse('history.noLongerFits', { change })

  const without = [before]
  for (const [index, { summary, isReplacement }] of later.entries()) {
    const state = reverted(states[index], after, before, CAMPAIGN_SHAPE) as Campaign | typeof CLASH
    const isSound =
      state !== CLASH &&
      !strandsEntries(present(states[index]), state) &&
      checkChange(present(without.at(-1)), state).ok
    if (!isSound || isReplacement || entry.isReplacement) {
      return refuse('history.builtUpon', { change, later: summary })
    }
    without.push(state)
  }
  return ok([
    ...undo.slice(0, at),
    ...later.map((it, index) => ({
      ...it,
      patches: patchesBetween(without[index + 1], without[index]),
    })),
    { ...entry, patches: patchesBetween(campaign, without.at(-1)) },
  ])
}

/** Whether a round has gone from under entries that were made in it. */
function strandsEntries(whole: Campaign, { rounds, adjustments, rolls }: Campaign): boolean {
  return (
    rounds.length < whole.rounds.length &&
    [...adjustments, ...rolls].some(({ round }) => round > rounds.length)
  )
}

/** `now` without what was changed between `before` and `after`, part by part. */
function reverted(now: unknown, after: unknown, before: unknown, shape?: Shape): unknown {
  if (after === before) return now
  if (now === after) return before
  // The first order of a turn also makes the record that holds the others.
  const former = before ?? (Array.isArray(after) ? [] : {})
  if (!haveSameParts(after, former, shape) || !haveSameParts(now, after, shape)) {
    if (isSameJson(after, before)) return now
    return isSameJson(now, after) ? before : CLASH
  }
  const [held, made, was] = [
    membersOf(now, shape),
    membersOf(after, shape),
    membersOf(former, shape),
  ]
  const keys = unique([...inFormerPlaces([...held.keys()], [...was.keys()]), ...made.keys()])
  const members = keys.flatMap((key) => {
    // Ids that have been given out since must not be given again.
    const member =
      key === 'lastId' && held.get(key) !== made.get(key)
        ? held.get(key)
        : reverted(held.get(key), made.get(key), was.get(key), shapeOfMember(shape, key))
    return member === undefined ? [] : [[key, member] as const]
  })
  if (members.some(([, member]) => member === CLASH)) return CLASH
  return Array.isArray(now) ? members.map(([, member]) => member) : Object.fromEntries(members)
}

/** The order of a list counts, so what comes back goes where it was. */
function inFormerPlaces(keys: string[], formerKeys: string[]): string[] {
  const [placed, known] = [[...keys], new Set(keys)]
  for (const [at, key] of formerKeys.entries()) {
    if (!known.has(key)) placed.splice(at, 0, key)
  }
  return placed
}
