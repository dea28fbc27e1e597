/**
 * What a phone is given. It is built field by field, and holds no part of the campaign whole, so that
 * nothing secret can come along unnoticed.
 */
import { unique } from '../../core/lists'
import type { Message } from '../../core/message'
import { present, type Result } from '../../core/result'
import type { Wording } from '../../core/wording'
import { budgetAt } from '../model/lookup'
import { firstOpenRound, roundInForce } from '../model/state-of-play'
import type { Badge, Campaign, Player } from '../model/schema'
import { settingsAt } from '../model/settings'
import { isOfAPlayer, SUPPLY, trackOf, tracksInUse } from '../model/tracks'
import { holdersAt } from '../progress/attendees'
import { cellKey, gridOf } from '../progress/grid'
import { stateAfter, trackColumns } from '../progress/state'
import { armyPageOf, type ArmyPage } from './army-page'
import { badgeOf, hallOf, mapEditionOf, type Hall } from './hall'
import { ordersPageOf, type OrdersPage } from './orders-page'
import { possibleOpponents, tablesOf } from './own-table'
import { tablePageOf, type TableDesk, type TablePage } from './table-page'

export interface TrackCell {
  trackId: string
  subjectId: string
  name: Wording
  /** What has been entered for the open round. */
  amount: number
}

export interface OwnPage {
  player: Badge
  isHere: boolean
  /** The organizer's private line. */
  note?: string
  /** The round that is under way or comes next, with its budget. */
  coming: { round: number; budget: number }
  tables: TablePage[]
  opponents: Badge[]
  balances: { name: Wording; value: number }[]
  cells: TrackCell[]
  army: ArmyPage
  orders?: OrdersPage
}

export interface Page {
  hall: Hall
  mapEdition?: string
  /** The wall has none. */
  own?: OwnPage
}

export interface PhoneView extends Page {
  revision: number
  /** The laptop's time in milliseconds, since a phone's or a television's may be wrong. */
  now: number
  desks: TableDesk[]
}

export type PhoneAnswer = Result<{ summary: Message; view: PhoneView }>

/** Without a player, the page of the wall. */
export function pageOf(campaign: Campaign, player: Player | undefined, today: string): Page {
  return {
    hall: hallOf(campaign),
    mapEdition: mapEditionOf(campaign, player?.id),
    own: player && ownPageOf(campaign, player, today),
  }
}

function ownPageOf(campaign: Campaign, player: Player, today: string): OwnPage {
  const round = roundInForce(campaign)
  return {
    player: badgeOf(player),
    isHere: player.hereOn === today,
    note: player.note,
    coming: { round, budget: budgetAt(campaign, round) },
    tables: tablesOf(campaign, player.id).map((table) => tablePageOf(campaign, table)),
    opponents: possibleOpponents(campaign, player.id).map(badgeOf),
    balances: balancesOf(campaign, player),
    cells: ownTrackCells(campaign, player),
    army: armyPageOf(campaign, player),
    orders: ordersPageOf(campaign, player.id),
  }
}

function balancesOf(campaign: Campaign, player: Player): OwnPage['balances'] {
  const { supply } = settingsAt(campaign, firstOpenRound(campaign))
  const tracks = unique([...tracksInUse(campaign).map(({ id }) => id), ...(supply ? [SUPPLY] : [])])
  return (player.guest ? [] : tracks.map((id) => trackOf(campaign, id)))
    .filter(isOfAPlayer)
    .map((track) => ({ name: track.name, value: stateAfter(campaign).valueFor(player, track) }))
}

/** The player's own line of the open round's grid. */
export function ownTrackCells(campaign: Campaign, player: Player): TrackCell[] {
  const round = campaign.rounds.length
  if (round === 0 || player.guest) return []
  const [holders, grid] = [holdersAt(campaign, player, Infinity), gridOf(campaign, round)]
  return trackColumns(campaign).map(({ id: trackId, name, of }) => {
    const address = { trackId, subjectId: present(holders[of]) }
    return { ...address, name, amount: grid.get(cellKey(address))?.amount ?? 0 }
  })
}
