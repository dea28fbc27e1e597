/** Where a player sits in the open round, which is the latest. A phone sees and touches no other table. */
import { groupBy } from '../../core/lists'
import { memoized } from '../../core/memo'
import { SIDES, type SideIndex } from '../../core/pair'
import { activePlayers, playerIdsIn, seatsOf } from '../model/lookup'
import { isSettled } from '../model/state-of-play'
import type { Battle, Campaign, Player, Seat } from '../model/schema'
import { settingsAt } from '../model/settings'

export interface OwnTable {
  battle: Battle
  round: number
  side: SideIndex
  seat: Seat
}

const tablesByPlayer = memoized((rounds: Campaign['rounds']) => {
  const tables = (rounds.at(-1)?.battles ?? []).flatMap((battle) =>
    SIDES.flatMap((side) =>
      battle.sides[side].seats.map((seat) => ({ battle, round: rounds.length, side, seat })),
    ),
  )
  return groupBy(tables, ({ seat }) => seat.playerId)
})

/** In a round of free games, a player may have several. */
export function tablesOf({ rounds }: Campaign, playerId: string): OwnTable[] {
  return tablesByPlayer(rounds).get(playerId) ?? []
}

/** A desk names every unit. With closed lists, it waits for these players to show theirs to the table. */
export function yetToShowTheirList(campaign: Campaign, { battle, round }: OwnTable): string[] {
  if (!settingsAt(campaign, round).closedLists) return []
  const isShownToAll = (rosterId: string): boolean =>
    playerIdsIn(battle).every((id) => battle.listsShownTo?.[rosterId]?.includes(id))
  return seatsOf(battle).flatMap(({ playerId, rosterId }) =>
    rosterId && !isShownToAll(rosterId) ? playerId : [],
  )
}

/** In a round of free games, those whom the player can add a table with. One game with each waits at a time. */
export function possibleOpponents(campaign: Campaign, playerId: string): Player[] {
  if (!campaign.rounds.at(-1)?.open) return []
  const met = tablesOf(campaign, playerId).flatMap(({ battle }) =>
    isSettled(battle) ? [] : playerIdsIn(battle),
  )
  return activePlayers(campaign).filter(({ id }) => id !== playerId && !met.includes(id))
}
