/** Finds the players, armies, rounds and battles of a campaign. A `find` may refuse; an `Of` cannot. */
import { groupBy } from '../../core/lists'
import { memoized } from '../../core/memo'
import { say, type Message } from '../../core/message'
import { nameKey, plainText } from '../../core/names'
import { SIDES, type SideIndex } from '../../core/pair'
import { ok, present, refuse, type Result } from '../../core/result'
import { withDistinctNames } from '../../rosters/roster'
import type { Army, Battle, Campaign, Player, Roster, Round, Seat, Side, Unit } from './schema'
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

export function findRoster(campaign: Campaign, id: string): Result<Roster> {
  const rosters = Object.values(campaign.armies).flatMap((army) => army.rosters)
  const roster = rosters.find((each) => each.id === id)
  return roster ? ok(roster) : refuse('roster.gone')
}

export function findRound(campaign: Campaign, number: number): Result<NumberedRound> {
  const round = campaign.rounds[number - 1]
  if (round) return ok({ round, number })
  const count = campaign.rounds.length
  return count === 0 ? refuse('round.noneYet') : refuse('round.unknown', { round: number, count })
}

export function findBattle(campaign: Campaign, id: string): Result<LocatedBattle> {
  const index = campaign.rounds.findLastIndex(({ battles }) =>
    battles.some((each) => each.id === id),
  )
  const round = campaign.rounds[index]
  const battle = round?.battles.find((each) => each.id === id)
  return round && battle ? ok({ battle, round, number: index + 1 }) : refuse('battle.gone')
}

export interface PlacedBattle {
  battle: Battle
  /** The round whose settings it uses: for a quick battle, the one under way. */
  number: number
  place: Message
}

export function placeOf({ table }: Battle, round: number): Message {
  return say('round.andTable', { round, table })
}

/** The battles of every round, then the quick ones. */
export function placedBattles(campaign: Campaign): PlacedBattle[] {
  const now = Math.max(campaign.rounds.length, 1)
  return [
    ...allBattles(campaign).map(({ battle, number }) => ({
      battle,
      number,
      place: placeOf(battle, number),
    })),
    ...campaign.quickBattles.map((battle) => ({
      battle,
      number: now,
      place: say('desk.quickNumber', { number: battle.table }),
    })),
  ]
}

export function findAnyBattle(campaign: Campaign, id: string): Result<PlacedBattle> {
  const found = placedBattles(campaign).find(({ battle }) => battle.id === id)
  return found ? ok(found) : refuse('battle.gone')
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

export const playersById = memoized(
  (players: Player[]) => new Map(players.map((it) => [it.id, it])),
)

/** Finds a player by an id stored in the campaign, which was checked when the file was read. */
export function playerOf(campaign: Campaign, id: string): Player {
  return present(campaign.players.find((player) => player.id === id))
}

/** The club's own players, dropped or not. */
export function rankedPlayers(campaign: Campaign): Player[] {
  return campaign.players.filter(({ guest }) => !guest)
}

export function activePlayers(campaign: Campaign): Player[] {
  return rankedPlayers(campaign).filter(({ dropped }) => !dropped)
}

export function teamOf(
  { teams }: Campaign,
  id: string | undefined,
): Campaign['teams'][number] | undefined {
  return teams.find((team) => team.id === id)
}

export function armyOf(campaign: Campaign, leader: Player | Seat): Army {
  return present(campaign.armies[leader.armyId])
}

/** The army that a player led in a round. */
export function armyIdAt({ armyChanges }: Campaign, player: Player, round: number): string {
  const left = armyChanges.find((it) => it.playerId === player.id && round <= it.lastRound)
  return (left ?? player).armyId
}

/** The player who led an army in a round. */
export function leaderAt(campaign: Campaign, armyId: string, round: number): Player | undefined {
  return campaign.players.find((player) => armyIdAt(campaign, player, round) === armyId)
}

export function currentRoster(campaign: Campaign, player: Player): Roster | undefined {
  return armyOf(campaign, player).rosters.at(-1)
}

/** Each unit as it last appeared, the latest roster first: one may sit a round out and return. */
export function everyUnitOf(army: Army): Unit[] {
  const appearances = army.rosters.toReversed().flatMap((roster) => roster.units)
  return [...groupBy(appearances, (unit) => unit.id).values()].map(([last]) => present(last))
}

const listingsOf = memoized((army: Army) => {
  const listings = army.rosters.flatMap((roster) => roster.units.map((unit) => ({ unit, roster })))
  return new Map(listings.map((listing) => [listing.unit.id, listing]))
})

/** Maps each unit's id to the unit and the last roster that lists it. */
export function everyListing(campaign: Campaign, armyId: string): ReturnType<typeof listingsOf> {
  return listingsOf(present(campaign.armies[armyId]))
}

/** A unit's name, told apart from its namesakes, or a placeholder if no roster still lists it. */
export function unitName(campaign: Campaign, armyId: string, unitId: string): string | Message {
  const units = everyListing(campaign, armyId).get(unitId)?.roster.units ?? []
  return withDistinctNames(units).find(({ id }) => id === unitId)?.name ?? say('roster.formerUnit')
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

export function isSameSide(side: Side, ids: string[]): boolean {
  return side.seats.length === ids.length && playerIdsOn(side).every((id) => ids.includes(id))
}

export function playerIdsIn(battle: Battle): string[] {
  return battle.sides.flatMap(playerIdsOn)
}

/** The lists of a round that hold the players who have no table. */
export const IDLE_LISTS = ['byes', 'absent', 'unpaired'] as const

/** Everyone who has a place in a round, be it among the absent. */
export function playerIdsPlacedIn(round: Round): string[] {
  return [...round.battles.flatMap(playerIdsIn), ...IDLE_LISTS.flatMap((list) => round[list])]
}

export function sideOfPlayer({ sides }: Battle, playerId: string): SideIndex | undefined {
  return SIDES.find((side) => playerIdsOn(sides[side]).includes(playerId))
}

export function playersOn(campaign: Campaign, side: Side): Player[] {
  return side.seats.map((seat) => playerOf(campaign, seat.playerId))
}

export function namesOn(campaign: Campaign, side: Side): string[] {
  return playersOn(campaign, side).map((player) => player.name)
}

/** The budget of a round, whether it is paired or only planned. */
export function budgetAt(campaign: Campaign, round: number): number {
  return campaign.rounds[round - 1]?.budget ?? plannedBudget(campaign, round)
}

/** The number of the season's last round, which may be past those planned. */
export function lastRoundOf({ plannedRounds, rounds }: Campaign): number {
  return Math.max(plannedRounds, rounds.length)
}

/** The player of that name or, failing that, those whose names start so, whatever their accents. */
export function playersMeantBy(campaign: Campaign, typed: string): Player[] {
  const named = findPlayerNamed(campaign, typed)
  if (named.ok) return [named.value]
  const start = plainText(typed)
  return campaign.players.filter(({ name }) => start && plainText(name).startsWith(start))
}

/** Whether forces met on the map to make this battle. */
export function isBetweenForces({ sides }: Battle): boolean {
  return sides.some(({ forces }) => forces)
}
