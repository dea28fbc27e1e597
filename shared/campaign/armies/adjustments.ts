import { say, type Message } from '../../core/message'
import { withoutNoise } from '../../core/numbers'
import { amountOf } from '../../rules/field'
import { territoryOf } from '../map/holdings'
import { SUPPLY, type Adjustment } from '../model/aftermath-facts'
import { playerOf, unitName } from '../model/lookup'
import type { Campaign } from '../model/schema'

type Change = Adjustment['change']

/** Whether the campaign has all that a change names. */
export function isAdjustable(campaign: Campaign, change: Change): boolean {
  const has = (things: { id: string }[], id: string): boolean => things.some((it) => it.id === id)
  switch (change.kind) {
    case 'points':
      return has(campaign.players, change.playerId)
    case 'territory':
      return (
        has(campaign.territories, change.territoryId) &&
        (!change.ownerId || has(campaign.players, change.ownerId))
      )
    case 'counter':
      return (
        change.armyId in campaign.armies &&
        (change.counterId === SUPPLY || has(campaign.counters, change.counterId))
      )
    default:
      return change.armyId in campaign.armies
  }
}

export function counterName({ counters }: Campaign, id: string): string | Message {
  return counters.find((counter) => counter.id === id)?.name ?? say('supply.name')
}

export function describeAdjustment(campaign: Campaign, change: Change): Message {
  if (change.kind === 'territory') {
    const owner = change.ownerId ? playerOf(campaign, change.ownerId).name : say('territory.nobody')
    return say('adjustment.territory', {
      territory: territoryOf(campaign, change.territoryId).name,
      owner,
    })
  }
  const way = change.amount < 0 ? 'taken' : 'given'
  const count = withoutNoise(Math.abs(change.amount))
  if (change.kind === 'points') {
    return say(`adjustment.${way}.points`, {
      name: playerOf(campaign, change.playerId).name,
      count,
    })
  }
  if (change.kind === 'counter') {
    return say(`adjustment.${way}.counter`, {
      counter: counterName(campaign, change.counterId),
      count,
    })
  }
  const unit = unitName(campaign, change.armyId, change.unitId)
  if (change.kind === 'experience') return say(`adjustment.${way}.experience`, { unit, count })
  const amount = amountOf(change.measure, count)
  return change.cost === undefined
    ? say(`adjustment.${way}.strength`, { unit, amount })
    : say('adjustment.bought', { unit, amount, cost: change.cost })
}
