import { range } from '../../core/lists'
import { rankedPlayers } from '../model/lookup'
import { lastScoredRound } from '../model/state-of-play'
import type { Campaign, Player } from '../model/schema'
import { standingsOf } from './standings'

/** A player after each round. Unlike a rank, a place is never shared. */
export interface Runner {
  player: Player
  laps: { place: number; rank: number; points: number }[]
}

/** Each player's places up to the last round that has a result, the leader first. */
export function raceOf(campaign: Campaign, lastRound = campaign.rounds.length): Runner[] {
  const played = Math.min(lastScoredRound(campaign), lastRound)
  const runners = new Map<string, Runner>(
    rankedPlayers(campaign).map((player) => [player.id, { player, laps: [] }]),
  )
  for (const round of range(played)) {
    for (const [at, { player, rank, points }] of standingsOf(campaign, round + 1).entries()) {
      runners.get(player.id)?.laps.push({ place: at + 1, rank, points })
    }
  }
  const placeOf = ({ laps }: Runner): number => laps.at(-1)?.place ?? 0
  return played === 0 ? [] : [...runners.values()].sort((a, b) => placeOf(a) - placeOf(b))
}
