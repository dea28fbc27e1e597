/** Who holds which territory, round by round. */
import { LIMITS } from '../../core/limits'
import { groupBy, range } from '../../core/lists'
import { memoized } from '../../core/memo'
import { present } from '../../core/result'
import { isSettled, lastScoredRound, playerIdsOn } from '../model/lookup'
import type { Battle, Campaign } from '../model/schema'
import { everyRule } from '../model/settings'
import type { Territory } from '../model/territory'
import { winnerOf } from '../results/verdict'

/** The owner's id, by territory. */
export type Holdings = ReadonlyMap<string, string>

/** The holdings before the first round, and then after each round. */
const holdingsByRound = memoized((campaign: Campaign): Holdings[] => {
  const owners = new Map<string, string>()
  const grants = groupBy(
    campaign.adjustments.filter(({ change }) => change.kind === 'territory'),
    ({ round }) => round,
  )
  return range(campaign.rounds.length + 1).map((round) => {
    for (const battle of campaign.rounds[round - 1]?.battles ?? []) {
      const taker = takerOf(campaign, battle, round, owners)
      if (battle.territoryId && taker) owners.set(battle.territoryId, taker)
    }
    for (const { playerId, heirId, lastRound } of campaign.armyChanges) {
      if (!heirId || lastRound !== round) continue
      for (const [id, owner] of owners) if (owner === playerId) owners.set(id, heirId)
    }
    for (const { change } of grants.get(round) ?? []) {
      if (change.kind !== 'territory') continue
      if (change.ownerId) owners.set(change.territoryId, change.ownerId)
      else owners.delete(change.territoryId)
    }
    for (const { id, lastRound = Infinity } of campaign.territories) {
      if (round > lastRound) owners.delete(id)
    }
    return new Map(owners)
  })
})

/** Who gets the stake. A winner who held it keeps it; otherwise the first winner takes it. */
function takerOf(
  campaign: Campaign,
  battle: Battle,
  round: number,
  owners: Holdings,
): string | undefined {
  const winner = battle.territoryId ? winnerOf(campaign, battle, round) : undefined
  if (winner === undefined) return undefined
  const winners = playerIdsOn(battle.sides[winner])
  return winners.find((id) => id === owners.get(battle.territoryId ?? '')) ?? winners[0]
}

export function holdingsAfter(campaign: Campaign, round = campaign.rounds.length): Holdings {
  return present(holdingsByRound(campaign)[Math.min(round, campaign.rounds.length)])
}

/** The territories of today or, given an earlier round, those that were in play after it. */
export function territoriesInPlay(
  { territories, rounds }: Campaign,
  round = Infinity,
): Territory[] {
  return territories.filter(
    ({ retired, lastRound = -1 }) => !retired || (round < rounds.length && round <= lastRound),
  )
}

export function territoryOf({ territories }: Campaign, id: string): Territory {
  return present(territories.find((territory) => territory.id === id))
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
  return groupBy(campaign.territories, ({ id }) => owners.get(id))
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
  const battles = campaign.rounds.at(-1)?.battles ?? []
  const undecided = battles.filter((battle) => !isSettled(battle))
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
