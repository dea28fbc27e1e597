import { say, type Message } from '../../core/message'
import { withoutNoise } from '../../core/numbers'
import { amountOf } from '../../rules/field'
import { territoryOf } from '../map/holdings'
import type { Adjustment } from '../model/aftermath-facts'
import { playerOf, unitName } from '../model/lookup'
import type { Campaign } from '../model/schema'
import { findTrack, POINTS, trackOf } from '../model/tracks'
import type { Subject } from '../progress/register'

type Change = Adjustment['change']

/** Whether the campaign has all that a change names. */
export function isAdjustable(campaign: Campaign, change: Change): boolean {
  const has = (things: { id: string }[], id: string): boolean => things.some((it) => it.id === id)
  switch (change.kind) {
    case 'track': {
      const track = findTrack(campaign, change.trackId)
      if (!track.ok) return false
      const { of } = track.value
      if ((of === 'unit') !== (change.armyId !== undefined)) return false
      if (of === 'army' || of === 'unit') {
        return (change.armyId ?? change.subjectId) in campaign.armies
      }
      return has(of === 'team' ? campaign.teams : campaign.players, change.subjectId)
    }
    case 'territory':
      return (
        has(campaign.territories, change.territoryId) &&
        (!change.ownerId || has(campaign.players, change.ownerId))
      )
    default:
      return change.armyId in campaign.armies
  }
}

/** The name of a player or a team. An army goes by the player who leads it, or last did. */
export function holderName(campaign: Campaign, subjectId: string): string {
  const { players, teams, armyChanges } = campaign
  const leaderId =
    players.find(({ armyId }) => armyId === subjectId)?.id ??
    armyChanges.findLast(({ armyId }) => armyId === subjectId)?.playerId
  return [...players, ...teams].find(({ id }) => id === (leaderId ?? subjectId))?.name ?? ''
}

export function subjectName(campaign: Campaign, { armyId, unitId }: Subject): string | Message {
  return unitId ? unitName(campaign, armyId, unitId) : holderName(campaign, armyId)
}

export function describeAdjustment(campaign: Campaign, change: Change): Message {
  if (change.kind === 'territory') {
    const owner = change.ownerId ? playerOf(campaign, change.ownerId).name : say('territory.nobody')
    return say('adjustment.territory', {
      territory: territoryOf(campaign, change.territoryId).name,
      owner,
    })
  }
  if (change.kind === 'mark' || change.kind === 'unmark' || change.kind === 'action') {
    const { name } =
      change.kind === 'mark' ? change.mark : change.kind === 'action' ? change.action : change
    return say(`adjustment.${change.kind}`, { subject: subjectName(campaign, change), name })
  }
  const way = change.amount < 0 ? 'taken' : 'given'
  const count = withoutNoise(Math.abs(change.amount))
  if (change.kind === 'track') {
    const { armyId, subjectId } = change
    const facts = {
      name: armyId ? unitName(campaign, armyId, subjectId) : holderName(campaign, subjectId),
      count,
    }
    if (change.trackId === POINTS) return say(`adjustment.${way}.points`, facts)
    return say(`adjustment.${way}.track`, {
      ...facts,
      track: trackOf(campaign, change.trackId).name,
    })
  }
  const unit = unitName(campaign, change.armyId, change.unitId)

  const amount = amountOf(change.measure, count)
  return change.cost === undefined
    ? say(`adjustment.${way}.strength`, { unit, amount })
    : say('adjustment.bought', { unit, amount, cost: change.cost })
}
