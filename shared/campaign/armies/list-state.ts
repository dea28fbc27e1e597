/** Whether each player's list is fit for a round. */

import { memoized } from '../../core/memo'
import { withoutNoise } from '../../core/numbers'
import { sumPoints } from '../../rosters/roster'
import { budgetAt, currentRoster, playerOf, rosterAt } from '../model/lookup'
import { isSettled, roundInForce } from '../model/state-of-play'
import type { Campaign, Player, Roster, Seat, Side } from '../model/schema'
import { settingsAt } from '../model/settings'
import { fieldedPoints } from '../model/traits'
import { attendancesOf, type ArmyAttendance } from './army-facts'
import { poolLimitOf } from './offers'

/** A list is `received` when nothing is wrong with it and the organizer has not passed it yet. */
export type ListState = 'missing' | 'stale' | 'over' | 'received' | 'checked'

export interface ListCheck {
  /** Undefined in a campaign that collects no lists. */
  state?: ListState
  /** What the player may spend, which at a table may not be the round's budget. */
  budget: number
  /** By how many points the list is over that budget. */
  excess: number
}

export function isFaulty(state: ListState | undefined): state is 'missing' | 'stale' | 'over' {
  return state === 'missing' || state === 'stale' || state === 'over'
}

export function collectsLists(campaign: Campaign, round: number): boolean {
  const { collectLists } = settingsAt(campaign, round)
  return (
    collectLists === 'everyRound' || (collectLists === 'optional' && hasAnyList(campaign.armies))
  )
}

export const hasAnyList = memoized((armies: Campaign['armies']) =>
  Object.values(armies).some(({ rosters }) => rosters.length > 0),
)

/** The round that a player's list is now for: the next one, once they have had all their games. */
export function listRoundOf(campaign: Campaign, player: Player): number {
  const round = roundInForce(campaign)
  const battles = tablesOf(campaign, player, round).map(({ battle }) => battle)
  const isDone = battles.length > 0 && battles.every(isSettled) && !campaign.rounds[round - 1]?.open
  return isDone ? round + 1 : round
}

/** What a player may spend in a round: their pool's limit, or their share of the smallest table that awaits them. */
export function budgetFor(campaign: Campaign, player: Player, round: number): number {
  const poolLimit = poolLimitOf(campaign, player.armyId, round)
  if (poolLimit > 0) return poolLimit
  const waiting = tablesOf(campaign, player, round).filter(({ battle }) => !isSettled(battle))
  const shares = waiting.map(({ battle, side }) => shareOf(battle.sides[side]))
  return shares.length > 0 ? Math.min(...shares) : budgetAt(campaign, round)
}

/** Checks a player's latest list. */
export function checkList(
  campaign: Campaign,
  player: Player,
  round = listRoundOf(campaign, player),
): ListCheck {
  const budget = budgetFor(campaign, player, round)
  return checkAgainst(campaign, player, currentRoster(campaign, player), { round, budget })
}

/** Checks the list that a player brings to one table. */
export function checkSeat(campaign: Campaign, side: Side, seat: Seat, round: number): ListCheck {
  const player = playerOf(campaign, seat.playerId)
  const roster = rosterAt(campaign, seat)
  const benched = sumPoints(roster?.units.filter(({ id }) => seat.benched?.includes(id)) ?? [])
  return checkAgainst(campaign, player, roster, { round, budget: shareOf(side), benched })
}

function checkAgainst(
  campaign: Campaign,
  player: Player,
  roster: Roster | undefined,
  { round, budget, benched = 0 }: { round: number; budget: number; benched?: number },
): ListCheck {
  const excess = Math.max(
    withoutNoise(((roster && fieldedPoints(roster)) ?? 0) - benched - budget),
    0,
  )
  const stated = (state?: ListState): ListCheck => ({ state, budget, excess })
  if (player.guest || player.dropped || !collectsLists(campaign, round)) return stated()
  if (!roster) return stated('missing')
  const { collectLists, poolLimit } = settingsAt(campaign, round)
  const isRenewed = collectLists === 'everyRound'
  const { checked } = roster
  if (checked?.budget === budget && (!isRenewed || checked.round === round)) {
    return stated('checked')
  }
  if (excess > 0) return stated('over')
  const first = firstFielded(campaign, player, roster)
  const isStale =
    first < round &&
    (isRenewed || (!poolLimit && budgetAt(campaign, first) !== budgetAt(campaign, round)))
  return stated(isStale ? 'stale' : 'received')
}

function firstFielded(campaign: Campaign, { armyId }: Player, { id }: Roster): number {
  const attendances = attendancesOf(campaign, armyId)
  return attendances.find(({ seated }) => seated?.seat.rosterId === id)?.round ?? Infinity
}

function tablesOf(
  campaign: Campaign,
  { armyId }: Player,
  round: number,
): NonNullable<ArmyAttendance['seated']>[] {
  return attendancesOf(campaign, armyId).flatMap((it) =>
    it.round === round ? (it.seated ?? []) : [],
  )
}

export function shareOf({ budget, seats }: Side): number {
  return Math.floor(budget / seats.length)
}
