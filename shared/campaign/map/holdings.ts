/** Who holds which territory, round by round. */
import { LIMITS } from '../../core/limits'
import { groupBy } from '../../core/lists'
import { isSettled, lastScoredRound } from '../model/state-of-play'
import type { Campaign } from '../model/schema'
import { everyRule } from '../model/settings'
import type { Territory } from '../model/territory'
import { mapAfter, type Holdings } from './map-history'
import { territoriesInPlay } from './territories'

export function holdingsAfter(campaign: Campaign, round?: number): Holdings {
  return mapAfter(campaign, round).owners
}

export function realmOf(campaign: Campaign, playerId: string, round?: number): Territory[] {
  const owners = holdingsAfter(campaign, round)
  return territoriesInPlay(campaign, round).filter(({ id }) => owners.get(id) === playerId)
}

/** What each player holds after a round, with the territories that have since been retired. */
export function realmsAfter(
  campaign: Campaign,
  round: number,
): Map<string | undefined, Territory[]> {
  const owners = holdingsAfter(campaign, round)
  return groupBy(
    campaign.territories.filter(({ id }) => owners.has(id)),
    ({ id }) => owners.get(id),
  )
}

/** An income means nothing in a campaign that never pays it. */
export function paysIncomes(campaign: Campaign): boolean {
  return (
    campaign.settings.some(({ values }) => values.supply) ||
    everyRule(campaign).some(({ then }) => then.some(({ per }) => per === 'income'))
  )
}

/** The round after which a grant made now counts: before tonight's battles, unless one has decided it. */
export function roundOfGrant(campaign: Campaign, territoryId: string): number {
  const { battles = [], turn } = campaign.rounds.at(-1) ?? {}
  const undecided = battles.filter(
    (it) => !isSettled(it) && (!turn || it.territoryId === territoryId),
  )
  const isDecided = battles.some(
    (battle) => battle.territoryId === territoryId && isSettled(battle),
  )
  return campaign.rounds.length - (undecided.length > 0 && !isDecided ? 1 : 0)
}

export function hasTerritories({ settings, territories, map }: Campaign): boolean {
  return (
    territories.length > 0 || map !== undefined || settings.some(({ values }) => values.territories)
  )
}

/** The round whose income goes with the map as it stood after `round`, or as it stands today. */
export function incomeRound(campaign: Campaign, round?: number): number {
  return Math.min((round ?? lastScoredRound(campaign)) + 1, LIMITS.rounds)
}
