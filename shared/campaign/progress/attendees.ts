/** Who takes part in a round, with which army and for which team. */

import { groupBy } from '../../core/lists'
import { memoized } from '../../core/memo'
import { present } from '../../core/result'
import { armyIdAt, playerOf, playersById, seatsOf, type NumberedRound } from '../model/lookup'
import type { Battle, Campaign, Player, Round, Seat } from '../model/schema'
import { settingsAt } from '../model/settings'
import type { Holders } from './accounts'

export interface Attendee {
  playerId: string
  holders: Holders
  battles: Battle[]
}

export function holdersAt(campaign: Campaign, player: Player, round: number): Holders {
  return {
    player: player.id,
    army: armyIdAt(campaign, player, round),
    team: teamIdAt(campaign, player, round),
  }
}

const lineUpsByPlayer = memoized((rounds: Round[]) => {
  const lineUps = rounds.flatMap(({ battles }, index) =>
    battles
      .flatMap(seatsOf)
      .flatMap(({ playerId, teamId }) => (teamId ? { playerId, teamId, round: index + 1 } : [])),
  )
  return groupBy(lineUps, ({ playerId }) => playerId)
})

/** The team that a player last lined up for by that round. Where teams never met, it is today's. */
export function teamIdAt({ rounds }: Campaign, player: Player, round: number): string | undefined {
  const lineUp = lineUpsByPlayer(rounds)
    .get(player.id)
    ?.findLast((it) => it.round <= round)
  return lineUp && (lineUp.round === round || round < rounds.length) ? lineUp.teamId : player.teamId
}

export function holdersIn(seat: Seat, player: Player): Holders {
  return { player: player.id, army: seat.armyId, team: seat.teamId ?? player.teamId }
}

/** The club's players who have a place in a round, be it among the absent. */
export function attendeesOf(campaign: Campaign, { round, number }: NumberedRound): Attendee[] {
  const attendees = new Map<string, Attendee>()
  const armies = new Set<string | undefined>()
  const attend = (playerId: string, seat?: Seat): Attendee | undefined => {
    const player = present(playersById(campaign.players).get(playerId))
    if (player.guest || attendees.has(playerId)) return attendees.get(playerId)
    const holders = seat ? holdersIn(seat, player) : holdersAt(campaign, player, number)
    // An army that changes hands in a round is only paid once.
    if (armies.has(holders.army)) delete holders.army
    armies.add(holders.army)
    return attendees.set(playerId, { playerId, holders, battles: [] }).get(playerId)
  }
  for (const battle of round.battles) {
    for (const seat of seatsOf(battle)) attend(seat.playerId, seat)?.battles.push(battle)
  }
  for (const playerId of [...round.byes, ...round.absent, ...round.unpaired]) attend(playerId)
  return [...attendees.values()]
}

/** An even league only has a bye when someone is away. If that player then drops out, the bye is void. */
export function isByeOfADropOut(campaign: Campaign, { round, number }: NumberedRound): boolean {
  if (settingsAt(campaign, number).pairing !== 'league') return false
  const hasLeft = (id: string): boolean => playerOf(campaign, id).leftAfter !== undefined
  return round.absent.some(hasLeft) && attendeesOf(campaign, { round, number }).length % 2 === 0
}
