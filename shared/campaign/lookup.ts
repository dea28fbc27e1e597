import { nameKey } from '../core/names'
import { ok, present, refuse, type Result } from '../core/result'
import type { Army, Battle, Campaign, Player, Roster, Round, Seat, Side } from './schema'
import { plannedBudget } from './settings'

export interface NumberedRound {
  round: Round
  number: number
}

export interface LocatedBattle extends NumberedRound {
  battle: Battle
}

export function findPlayer(campaign: Campaign, id: string): Result<Player> {
  const player = campaign.players.find((each) => each.id === id)
  return player ? ok(player) : refuse('player.gone')
}

export function findPlayerNamed(campaign: Campaign, name: string): Result<Player> {
  const key = nameKey(name)
  const player = campaign.players.find((each) => nameKey(each.name) === key)
  return player ? ok(player) : refuse('player.unknown', { name })
}

export function findRound(campaign: Campaign, number: number): Result<NumberedRound> {
  const round = campaign.rounds[number - 1]
  if (round) return ok({ round, number })
  const count = campaign.rounds.length
  return count === 0 ? refuse('round.noneYet') : refuse('round.unknown', { round: number, count })
}

export function findBattle(campaign: Campaign, id: string): Result<LocatedBattle> {
  for (const [index, round] of campaign.rounds.entries()) {
    const battle = round.battles.find((each) => each.id === id)
    if (battle) return ok({ battle, round, number: index + 1 })
  }
  return refuse('battle.gone')
}

export function findTable(campaign: Campaign, round: number, table: number): Result<Battle> {
  const found = findRound(campaign, round)
  if (!found.ok) return found
  const { battles } = found.value.round
  const battle = battles.find((each) => each.table === table)
  return battle
    ? ok(battle)
    : refuse('battle.unknownTable', { round, table, count: battles.length })
}

export function allBattles(campaign: Campaign): LocatedBattle[] {
  return campaign.rounds.flatMap((round, index) =>
    round.battles.map((battle) => ({ battle, round, number: index + 1 })),
  )
}

/** For an id that the campaign itself holds, which reading the file has checked. */
export function playerOf(campaign: Campaign, id: string): Player {
  return present(campaign.players.find((player) => player.id === id))
}

export function activePlayers(campaign: Campaign): Player[] {
  return campaign.players.filter((player) => !player.dropped)
}

export function armyOf(campaign: Campaign, leader: Player | Seat): Army {
  return present(campaign.armies[leader.armyId])
}

export function currentRoster(campaign: Campaign, player: Player): Roster | undefined {
  return armyOf(campaign, player).rosters.at(-1)
}

export function rosterAt(campaign: Campaign, seat: Seat): Roster | undefined {
  return armyOf(campaign, seat).rosters.find((roster) => roster.id === seat.rosterId)
}

export function seatsOf(battle: Battle): Seat[] {
  return battle.sides.flatMap((side) => side.seats)
}

export function playerIdsOn(side: Side): string[] {
  return side.seats.map((seat) => seat.playerId)
}

export function playersOn(campaign: Campaign, side: Side): Player[] {
  return side.seats.map((seat) => playerOf(campaign, seat.playerId))
}

export function namesOn(campaign: Campaign, side: Side): string[] {
  return playersOn(campaign, side).map((player) => player.name)
}

/** A postponed battle still waits for its result. */
export function isSettled(battle: Battle): boolean {
  return battle.result !== undefined && battle.result.kind !== 'postponed'
}

/** Whether any round seats the player or gives them a bye. */
export function hasTakenPart(campaign: Campaign, playerId: string): boolean {
  return campaign.rounds.some(
    ({ byes, battles }) =>
      byes.includes(playerId) ||
      battles.flatMap(seatsOf).some((seat) => seat.playerId === playerId),
  )
}

/** The first round after every one that has a result. */
export function firstOpenRound(campaign: Campaign): number {
  return campaign.rounds.findLastIndex((round) => round.battles.some(isSettled)) + 2
}

/** The budget that a list is now written for: the round under way, else the next. */
export function tonightsBudget(campaign: Campaign): number {
  const latest = campaign.rounds.at(-1)
  if (latest?.battles.some((battle) => !battle.result)) return latest.budget
  return plannedBudget(campaign, campaign.rounds.length + 1)
}
