import { z } from 'zod'
import { LIMITS } from '../../core/limits'
import { say } from '../../core/message'
import { bySide } from '../../core/pair'
import { allOf, ok, refuse } from '../../core/result'
import { activePlayers, currentRoster, findPlayer, findRound, hasBegun, seatsOf } from '../lookup'
import { planRound } from '../pairing/plan-round'
import { idSchema, type Campaign, type Player, type Round, type Seat } from '../schema'
import { budgetSchema, plannedBudget, settingsAt } from '../settings'
import { defineCommand, newId } from './define'

const roundNumber = z.int().min(1)

const pairRound = defineCommand(
  z.object({
    /** The round that the sender means, so that a double click does not pair two. */
    round: roundNumber,
    absent: z.array(idSchema).default([]),
    date: z.iso.date().optional(),
  }),
  ({ draft, before, today }, { round, absent, date }) => {
    const next = before.rounds.length + 1
    if (round !== next) return refuse('round.notNext', { round, next })
    if (round > LIMITS.rounds) return refuse('round.tooMany', { limit: LIMITS.rounds })
    const active = activePlayers(before)
    const attending = active.filter((player) => !absent.includes(player.id))
    if (attending.length < 2) return refuse('round.tooFewPlayers', { count: attending.length })

    const { tables, byes } = planRound(before, attending)
    const budget = plannedBudget(before, round)
    draft.rounds.push({
      id: newId(draft, 'round'),
      date: date ?? today,
      budget,
      battles: tables.map(({ players, attacker, reason }, index) => ({
        id: newId(draft, 'battle'),
        table: index + 1,
        sides: bySide((side) => ({ seats: [seatFor(before, players[side])], budget })),
        scenario: settingsAt(before, round).scenario,
        attacker,
        reason,
      })),
      byes: byes.map((player) => player.id),
      absent: active.map((player) => player.id).filter((id) => absent.includes(id)),
    })
    return ok(say('change.roundPaired', { round }))
  },
)

export function seatFor(campaign: Campaign, player: Player): Seat {
  const roster = currentRoster(campaign, player)
  return { playerId: player.id, armyId: player.armyId, ...(roster && { rosterId: roster.id }) }
}

const unpairRound = defineCommand(z.object({ round: roundNumber }), ({ draft }, { round }) => {
  const found = findRound(draft, round)
  if (!found.ok) return found
  if (round !== draft.rounds.length) return refuse('round.notLatest', { round })
  if (found.value.round.battles.some(hasBegun)) return refuse('round.hasResults', { round })
  draft.rounds.pop()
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
    for (const side of found.value.round.battles.flatMap((battle) => battle.sides)) {
      side.budget = budget
    }
    return ok(say('change.roundBudgeted', { round, budget }))
  },
)

/** Two players trade places, be that a seat, the bye, or sitting the round out. */
const swapPlayers = defineCommand(
  z.object({ round: roundNumber, playerIds: z.tuple([idSchema, idSchema]) }),
  ({ draft, before }, { round, playerIds }) => {
    const found = findRound(draft, round)
    if (!found.ok) return found
    const players = allOf(playerIds.map((id) => findPlayer(before, id)))
    if (!players.ok) return players
    const fought = found.value.round.battles
      .filter(hasBegun)
      .find((battle) => seatsOf(battle).some((seat) => playerIds.includes(seat.playerId)))
    if (fought) return refuse('battle.alreadyFought', { round, table: fought.table })
    tradePlaces(before, found.value.round, players.value)
    return ok(say('change.playersSwapped', { round, names: players.value.map(({ name }) => name) }))
  },
)

function tradePlaces(campaign: Campaign, round: Round, players: Player[]): void {
  const standIn = (id: string): Player | undefined =>
    players.some((player) => player.id === id) ? players.find((it) => it.id !== id) : undefined
  for (const battle of round.battles) {
    if (!seatsOf(battle).some((seat) => standIn(seat.playerId))) continue
    battle.reason = say('pairing.byHand')
    for (const side of battle.sides) {
      side.seats = side.seats.map((seat) => {
        const player = standIn(seat.playerId)
        return player ? seatFor(campaign, player) : seat
      })
    }
  }
  round.byes = round.byes.map((id) => standIn(id)?.id ?? id)
  round.absent = round.absent.map((id) => standIn(id)?.id ?? id)
}

export const roundCommands = { pairRound, unpairRound, setRoundDate, setRoundBudget, swapPlayers }
