/** Where a player sits in the open round, which is the latest. A phone sees and touches no other table. */
import type { SideIndex } from '../../core/pair'
import { present } from '../../core/result'
import { playerIdsIn, seatsOf, sideOfPlayer } from '../model/lookup'
import type { Battle, Campaign, Seat } from '../model/schema'
import { settingsAt } from '../model/settings'

export interface OwnTable {
  battle: Battle
  round: number
  side: SideIndex
  seat: Seat
}

/** In a round of free games, a player may have several. */
export function tablesOf({ rounds }: Campaign, playerId: string): OwnTable[] {
  return (rounds.at(-1)?.battles ?? []).flatMap((battle) => {
    const seat = seatsOf(battle).find((it) => it.playerId === playerId)
    if (!seat) return []
    return { battle, round: rounds.length, side: present(sideOfPlayer(battle, playerId)), seat }
  })
}

/** A desk names every unit. With closed lists, it waits for these players to show theirs to the table. */
export function yetToShowTheirList(campaign: Campaign, { battle, round }: OwnTable): string[] {
  if (!settingsAt(campaign, round).closedLists) return []
  const isShownToAll = (playerId: string): boolean =>
    playerIdsIn(battle).every((id) => battle.listsShownTo?.[playerId]?.includes(id))
  return seatsOf(battle).flatMap(({ playerId, rosterId }) =>
    rosterId && !isShownToAll(playerId) ? playerId : [],
  )
}
