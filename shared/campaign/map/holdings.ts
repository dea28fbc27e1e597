/** Who holds which territory, round by round. */
import { range, sum } from '../../core/lists'
import { memoized } from '../../core/memo'
import { present } from '../../core/result'
import { isSettled, playerIdsOn } from '../model/lookup'
import type { Battle, Campaign } from '../model/schema'
import type { Territory } from '../model/territory'
import { winnerOf } from '../standings/verdict'

/** The owner's id, by territory. */
export type Holdings = ReadonlyMap<string, string>

/** The holdings before the first round, and then after each round. */
const holdingsByRound = memoized((campaign: Campaign): Holdings[] => {
  const owners = new Map<string, string>()
  return range(campaign.rounds.length + 1).map((round) => {
    for (const battle of campaign.rounds[round - 1]?.battles ?? []) {
      const taker = takerOf(campaign, battle, round, owners)
      if (battle.territoryId && taker) owners.set(battle.territoryId, taker)
    }
    for (const { playerId, heirId, lastRound } of campaign.armyChanges) {
      if (!heirId || lastRound !== round) continue
      for (const [id, owner] of owners) if (owner === playerId) owners.set(id, heirId)
    }
    for (const { change } of campaign.adjustments.filter((each) => each.round === round)) {
      if (change.kind !== 'territory') continue
      if (change.ownerId) owners.set(change.territoryId, change.ownerId)
      else owners.delete(change.territoryId)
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

export function territoriesInPlay({ territories }: Campaign): Territory[] {
  return territories.filter(({ retired }) => !retired)
}

export function territoryOf({ territories }: Campaign, id: string): Territory {
  return present(territories.find((territory) => territory.id === id))
}

export function realmOf(campaign: Campaign, playerId: string, round?: number): Territory[] {
  const owners = holdingsAfter(campaign, round)
  return territoriesInPlay(campaign).filter(({ id }) => owners.get(id) === playerId)
}

/** A player's income in a round. Retired territories count for the rounds when they were held. */
export function incomeOf(campaign: Campaign, playerId: string, round: number): number {
  const owners = holdingsAfter(campaign, round)
  const held = campaign.territories.filter(({ id }) => owners.get(id) === playerId)
  return sum(held.map(({ income }) => income))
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
