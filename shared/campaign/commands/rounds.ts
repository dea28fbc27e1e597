import { z } from 'zod'
import { LIMITS } from '../../core/limits'
import { say } from '../../core/message'
import { ok, refuse } from '../../core/result'
import { activePlayers, findRound, hasBegun } from '../model/lookup'
import { idSchema, type Campaign } from '../model/schema'
import { budgetSchema, plannedBudget, settingsAt } from '../model/settings'
import { applyBudget } from '../rounds/pairing/budgets'
import { defineCommand, newId } from './define'
import { RoundSeating } from './round-seating'
import { roundNumber, tableOfPlayers } from './seating'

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
    const { draft, before, today } = workspace
    const next = before.rounds.length + 1
    if (round !== next) return refuse('round.notNext', { round, next })
    if (round > LIMITS.rounds) return refuse('round.tooMany', { limit: LIMITS.rounds })
    const active = activePlayers(before).map(({ id }) => id)
    const attending = active.filter((id) => !absent.includes(id))
    if (attending.length < 2) return refuse('round.tooFewPlayers', { count: attending.length })

    draft.rounds.push({
      id: newId(draft, 'round'),
      date: date ?? today,
      budget: plannedBudget(before, round),
      battles: [],
      byes: [],
      absent: active.filter((id) => absent.includes(id)),
      unpaired: attending,
    })
    const seating = new RoundSeating(workspace, round)
    for (const sides of arranged) {
      const seated = seating.arrange(sides)
      if (!seated.ok) return seated
    }
    if (settingsAt(before, round).pairing === 'free') {
      return ok(say('change.roundOpened', { round }))
    }
    seating.pairWaiting()
    return ok(say('change.roundPaired', { round }))
  },
)

const unpairRound = defineCommand(z.object({ round: roundNumber }), ({ draft }, { round }) => {
  const found = findRound(draft, round)
  if (!found.ok) return found
  if (round !== draft.rounds.length) return refuse('round.notLatest', { round })
  if (found.value.round.battles.some(hasBegun)) return refuse('round.hasResults', { round })
  draft.rounds.pop()
  moveBack(draft, round)
  return ok(say('change.roundUnpaired', { round }))
})

const setRoundDate = defineCommand(
  z.object({ round: roundNumber, date: z.iso.date() }),
  ({ draft }, { round, date }) => {
    const found = findRound(draft, round)
    if (!found.ok) return found
    found.value.round.date = date
    return ok(say('change.roundDated', { round }))
  },
)

const setRoundBudget = defineCommand(
  z.object({ round: roundNumber, budget: budgetSchema }),
  ({ draft }, { round, budget }) => {
    const found = findRound(draft, round)
    if (!found.ok) return found
    found.value.round.budget = budget
    for (const battle of found.value.round.battles) applyBudget(battle, budget)
    return ok(say('change.roundBudgeted', { round, budget }))
  },
)

/** Moves the facts dated after a removed round back to the round before it. */
function moveBack({ adjustments, rolls, armyChanges }: Campaign, gone: number): void {
  for (const fact of [...adjustments, ...rolls]) fact.round = Math.min(fact.round, gone - 1)
  for (const change of armyChanges) change.lastRound = Math.min(change.lastRound, gone - 1)
}

export const roundCommands = { pairRound, unpairRound, setRoundDate, setRoundBudget }
