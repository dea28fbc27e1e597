import { z } from 'zod'
import { LIMITS } from '../../core/limits'
import { inSequence, say } from '../../core/message'
import { tidyName } from '../../core/names'
import { ok, present, refuse, type Result } from '../../core/result'
import { prose } from '../../core/wording'
import { mapAfter } from '../map/map-history'
import type { Adjustment } from '../model/aftermath-facts'
import { planOf, roundPlanSchema } from '../model/calendar'
import { everyForce, type Turn } from '../model/forces'
import { idSchema } from '../model/ids'
import { activePlayers, findRound } from '../model/lookup'
import { hasBegun, isWalkover, roundsWithEntries } from '../model/state-of-play'
import { tableOfPlayers, type Campaign } from '../model/schema'
import { budgetSchema, plannedBudget, settingsAt } from '../model/settings'
import { isBudgetedByHand, usualBudget } from '../rounds/pairing/budgets'
import { endingOf } from '../standings/ending'
import {
  assignOrClear,
  defineCommand,
  newId,
  removeFirst,
  roundNumber,
  type Workspace,
} from './define'
import { RoundSeating } from './round-seating'

/** Adds the next round, with all who attend still unpaired. It closes the round before. */
export function openRound(
  { draft, before }: Workspace,
  absent: string[],
  date: string,
): Result<undefined> {
  const number = before.rounds.length + 1
  if (number > LIMITS.rounds) return refuse('round.tooMany', { limit: LIMITS.rounds })
  const active = activePlayers(before)
  const attending = active.filter(({ id }) => !absent.includes(id))
  if (attending.length < 2) return refuse('round.tooFewPlayers', { count: attending.length })
  const { pairing } = settingsAt(before, number)
  const teams = new Set(attending.flatMap(({ teamId }) => teamId ?? []))
  if (pairing === 'teams' && teams.size < 2) return refuse('round.tooFewTeams')

  const previous = draft.rounds.at(-1)
  if (previous?.open) previous.open = false
  draft.rounds.push({
    id: newId(draft, 'round'),
    date,
    budget: plannedBudget(before, number),
    battles: [],
    byes: [],
    absent: active.map(({ id }) => id).filter((id) => absent.includes(id)),
    unpaired: attending.map(({ id }) => id),
    ...(pairing === 'free' && { open: true }),
  })
  return ok(undefined)
}

const pairRound = defineCommand(
  z.object({
    /** The round that the sender means, so that a double click does not pair two. */
    round: roundNumber,
    absent: z.array(idSchema).default([]),
    /** Games that the players have arranged themselves. */
    arranged: z.array(tableOfPlayers).default([]),
    date: z.iso.date().optional(),
  }),
  (workspace, { round, absent, arranged, date }) => {
    const { before, today } = workspace
    const next = before.rounds.length + 1
    if (round !== next) return refuse('round.notNext', { round, next })
    const opened = openRound(workspace, absent, date ?? planOf(before, round).date ?? today)
    if (!opened.ok) return opened
    const seating = new RoundSeating(workspace, round)
    for (const sides of arranged) {
      const seated = seating.arrange(sides, { keep: true })
      if (!seated.ok) return seated
    }
    const isFree = settingsAt(before, round).pairing === 'free'
    if (!isFree) seating.pairWaiting()
    const summary = say(isFree ? 'change.roundOpened' : 'change.roundPaired', { round })
    return ok(inSequence(summary, endingOf(before) ? [say('change.pastTheEnd')] : []))
  },
)

const unpairRound = defineCommand(
  z.object({ round: roundNumber }),
  ({ draft, before }, { round }) => {
    const found = findRound(draft, round)
    if (!found.ok) return found
    if (round !== draft.rounds.length) return refuse('round.notLatest', { round })
    const { battles, turn } = present(before.rounds.at(-1))
    if (battles.some((it) => hasBegun(it) && !isWalkover(it))) {
      return refuse('round.hasResults', { round })
    }
    if (turn && Object.keys(before.orders ?? {}).length > 0) {
      return refuse('round.hasOrders', { round })
    }
    const moved =
      turn &&
      everyForce(before).find(({ changes }) =>
        changes.some((it) => it.round === round && (it.regionId ?? it.disbanded)),
      )
    if (moved) return refuse('round.hasMoves', { round, name: moved.name })
    if (roundsWithEntries(before).includes(round)) return refuse('round.hasEntries', { round })
    draft.rounds.pop()
    if (turn) giveOrdersBack(draft, before, turn)
    moveBack(draft, round)
    return ok(say('change.roundUnpaired', { round }))
  },
)

const setRoundDate = defineCommand(
  z.object({ round: roundNumber, date: z.iso.date() }),
  ({ draft }, { round, date }) => {
    const found = findRound(draft, round)
    if (!found.ok) return found
    found.value.round.date = date
    return ok(say('change.roundDated', { round }))
  },
)

/** Closes the latest round to further games, or opens it again. */
const setRoundOpen = defineCommand(
  z.object({ round: roundNumber, open: z.boolean() }),
  ({ draft }, { round, open }) => {
    const found = findRound(draft, round)
    if (!found.ok) return found
    if (round !== draft.rounds.length) return refuse('round.followed', { round })
    found.value.round.open = open
    return ok(say(open ? 'change.roundOpened' : 'change.roundClosed', { round }))
  },
)

const optionalDay = z.iso.date().nullable()

/** Changes a round's line of the calendar, whether the round is paired or still to come. */
const announceRound = defineCommand(
  z.object({
    round: roundPlanSchema.shape.round,
    changes: z
      .object({
        date: optionalDay,
        lastDay: optionalDay,
        listsDue: optionalDay,
        host: z.string().overwrite(tidyName).max(LIMITS.nameLength),
        notice: prose.trim(),
      })
      .partial(),
  }),
  ({ draft }, { round, changes }) => {
    if (!draft.calendar.some((plan) => plan.round === round)) draft.calendar.push({ round })
    assignOrClear(present(draft.calendar.find((plan) => plan.round === round)), changes)
    const paired = draft.rounds[round - 1]
    if (paired && changes.date) paired.date = changes.date
    return ok(say('change.roundAnnounced', { round }))
  },
)

const setRoundBudget = defineCommand(
  z.object({ round: roundNumber, budget: budgetSchema }),
  ({ draft }, { round, budget }) => {
    const found = findRound(draft, round)
    if (!found.ok) return found
    const { battles, budget: former } = found.value.round
    found.value.round.budget = budget
    for (const battle of battles) {
      for (const side of battle.sides.filter((it) => !isBudgetedByHand(battle, it, former))) {
        side.budget = usualBudget(battle, side, budget)
      }
    }
    return ok(say('change.roundBudgeted', { round, budget }))
  },
)

/** The orders wait to be resolved again, and the actions that they led to are no longer taken. */
function giveOrdersBack(draft: Campaign, before: Campaign, { marches }: Turn): void {
  const given = marches.filter(({ forceId }) => mapAfter(before).forces.has(forceId))
  draft.orders = Object.fromEntries(given.map(({ forceId, order }) => [forceId, order]))
  const isTheirs = ({ round, change }: Adjustment): boolean =>
    round === before.rounds.length && change.kind === 'action' && change.forceId !== undefined
  while (removeFirst(draft.adjustments, isTheirs));
}

/** Moves the facts dated after a removed round back to the round before it. */
function moveBack(
  { adjustments, rolls, armies, armyChanges, territories, forces = [], ground = [] }: Campaign,
  gone: number,
): void {
  const rosters = Object.values(armies).flatMap((army) => army.rosters)
  for (const fact of [...adjustments, ...rolls, ...rosters]) {
    if (fact.round !== gone) continue
    fact.round = gone - 1
    delete fact.after
  }
  for (const fact of [...forces.flatMap(({ changes }) => changes), ...ground]) {
    if (fact.round === gone) fact.round = gone - 1
  }
  for (const fact of [...armyChanges, ...territories]) {
    if (fact.lastRound === gone) fact.lastRound = gone - 1
  }
}

export const roundCommands = {
  pairRound,
  unpairRound,
  setRoundDate,
  setRoundOpen,
  announceRound,
  setRoundBudget,
}
