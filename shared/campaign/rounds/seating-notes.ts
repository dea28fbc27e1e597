/** What there is to know about a round's seating before it is changed, and after. */
import { say, type Message } from '../../core/message'
import {
  activePlayers,
  playerIdsIn,
  playerIdsOn,
  playerIdsPlacedIn,
  playerOf,
  seatsOf,
  type NumberedRound,
} from '../model/lookup'
import { hasBegun, isOver } from '../model/state-of-play'
import type { Battle, Campaign, Round } from '../model/schema'
import { settingsAt } from '../model/settings'
import { isBudgetedByHand } from './pairing/budgets'
import { recordOf } from './pairing/record'

/** Whether the organizer has entered something that would mean nothing with other players. */
export function hasEntriesForItsPlayers(battle: Battle, round: Round): boolean {
  return [
    battle.result,
    battle.report,
    battle.date,
    battle.budgetsRolled,
    battle.choice?.way !== 'territory' && battle.territoryId,
    ...battle.sides.map((side) => isBudgetedByHand(battle, side, round.budget)),
    ...seatsOf(battle).map(({ benched }) => benched),
  ].some(Boolean)
}

/** Whether pairing again may break this table up. */
export function isLoose(battle: Battle, round: Round): boolean {
  return !battle.locked && !hasBegun(battle) && !hasEntriesForItsPlayers(battle, round)
}

/** Those who have joined the campaign, or come back to it, since the round under way was paired. */
export function newcomersTo(campaign: Campaign, { round, number }: NumberedRound): string[] {
  if (number < campaign.rounds.length || isOver(round)) return []
  const placed = new Set(playerIdsPlacedIn(round))
  return activePlayers(campaign).flatMap(({ id }) => (placed.has(id) ? [] : id))
}

/** A second bye, a drop-out who is still seated, or a rematch that was set by hand. */
export function seatingWarnings(campaign: Campaign, { round, number }: NumberedRound): Message[] {
  if (isOver(round)) return []
  const record = recordOf({ ...campaign, rounds: campaign.rounds.slice(0, number - 1) })
  const nameOf = (id: string): string => playerOf(campaign, id).name
  const waiting = round.battles.filter((battle) => !hasBegun(battle))
  const avoidsRematches = settingsAt(campaign, number).pairing === 'swiss'
  const isRematch = ({ reason, sides: [first, second] }: Battle): boolean =>
    avoidsRematches &&
    reason.key === 'pairing.byHand' &&
    playerIdsOn(first).some((id) => playerIdsOn(second).some((other) => record(id).met.has(other)))
  return [
    ...round.byes
      .filter((id) => record(id).byes > 0)
      .map((id) => say('seating.secondBye', { name: nameOf(id) })),
    ...waiting.flatMap((battle) =>
      playerIdsIn(battle)
        .filter((id) => playerOf(campaign, id).dropped)
        .map((id) => say('seating.droppedOut', { name: nameOf(id), table: battle.table })),
    ),
    ...waiting.filter(isRematch).map(({ table }) => say('seating.rematch', { table })),
  ]
}
