import { playerIdsIn } from '../model/lookup'
import type { Battle, Campaign } from '../model/schema'
import type { Territory } from '../model/territory'
import { groundAfter } from './ground'
import { holdingsAfter } from './holdings'
import { territoriesInPlay } from './territories'

export interface Stake {
  territory: Territory
  /** Whether the territory borders the land of a player at the table, other than its holder. */
  bordering: boolean
}

/** What a battle might be fought for, the most fitting first: free land, then its players' own. */
export function stakesFor(campaign: Campaign, battle: Battle, round: number): Stake[] {
  const owners = holdingsAfter(campaign, round - 1)
  const players = playerIdsIn(battle)
  const ground = groundAfter(campaign)
  const stakes = territoriesInPlay(campaign).flatMap((territory) => {
    const ownerId = owners.get(territory.id)
    if (ownerId && !players.includes(ownerId)) return []
    const claimants = ground.neighboursOf(territory.id).map((id) => owners.get(id) ?? '')
    const bordering = claimants.some((id) => id !== ownerId && players.includes(id))
    return { territory, bordering, rank: (ownerId ? 2 : 0) + (bordering ? 0 : 1) }
  })
  return stakes.sort((a, b) => a.rank - b.rank)
}
