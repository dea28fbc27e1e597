import { say, type Message } from '../../core/message'
import { withoutNoise } from '../../core/numbers'
import { asMessage, type Wording } from '../../core/wording'
import { amountOf } from '../../rules/field'
import { territoriesById, territoryOf } from '../map/territories'
import type { Adjustment } from '../model/aftermath-facts'
import { everyForce, forcesById } from '../model/forces'
import { playerOf, unitName } from '../model/lookup'
import type { Campaign } from '../model/schema'
import { findTrack, isOnTheMap, POINTS, trackOf, type TrackHolder } from '../model/tracks'
import { idOfSubject, type Subject } from '../progress/register'

type Change = Adjustment['change']

/** Whether the campaign has all that a change names. */
export function isAdjustable(campaign: Campaign, change: Change): boolean {
  const has = (things: { id: string }[], id: string): boolean => things.some((it) => it.id === id)
  const isThere = (holder: TrackHolder, id: string | undefined): boolean =>
    id === undefined ||
    (holder === 'force'
      ? forcesById(everyForce(campaign))
      : territoriesById(campaign.territories)
    ).has(id)
  switch (change.kind) {
    case 'track': {
      const track = findTrack(campaign, change.trackId)
      if (!track.ok) return false
      const { of } = track.value
      if ((of === 'unit') !== (change.armyId !== undefined)) return false
      if (of === 'army' || of === 'unit') {
        return (change.armyId ?? change.subjectId) in campaign.armies
      }
      if (isOnTheMap(of)) return isThere(of, change.subjectId)
      return has(of === 'team' ? campaign.teams : campaign.players, change.subjectId)
    }
    case 'territory':
      return (
        isThere('region', change.territoryId) &&
        (!change.ownerId || has(campaign.players, change.ownerId))
      )
    case 'mapMark':
      return isThere('force', change.subjectId) || isThere('region', change.subjectId)
    case 'action':
      return isKnownSubject(campaign, change)
    default:
      return change.armyId in campaign.armies
  }
}

/** Whether the campaign has the army, and the force and the region if it names any. */
export function isKnownSubject(
  campaign: Campaign,
  { armyId, unitId, forceId, regionId }: Subject,
): boolean {
  if (!(armyId in campaign.armies)) return false
  if (!regionId) return !forceId
  return (
    !unitId &&
    territoriesById(campaign.territories).has(regionId) &&
    (!forceId || forcesById(everyForce(campaign)).has(forceId))
  )
}

/** The name of a force or a region; undefined for any other id. */
function nameOnTheMap(campaign: Campaign, id: string): Wording | undefined {
  return (
    territoriesById(campaign.territories).get(id)?.name ??
    forcesById(everyForce(campaign)).get(id)?.name
  )
}

/** The name of a player or a team. An army goes by the player who leads it, or last did. */
export function holderName(campaign: Campaign, subjectId: string): string {
  const { players, teams, armyChanges } = campaign
  const leaderId =
    players.find(({ armyId }) => armyId === subjectId)?.id ??
    armyChanges.findLast(({ armyId }) => armyId === subjectId)?.playerId
  return [...players, ...teams].find(({ id }) => id === (leaderId ?? subjectId))?.name ?? ''
}

export function subjectName(campaign: Campaign, subject: Subject): string | Message {
  const { armyId, unitId } = subject
  const onTheMap = nameOnTheMap(campaign, idOfSubject(subject))
  if (onTheMap) return asMessage(onTheMap)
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
  if (change.kind === 'mapMark') {
    const facts = { subject: nameOnTheMap(campaign, change.subjectId) ?? '', name: change.name }
    return say(change.removed ? 'adjustment.unmark' : 'adjustment.mark', facts)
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
      name: armyId
        ? unitName(campaign, armyId, subjectId)
        : (nameOnTheMap(campaign, subjectId) ?? holderName(campaign, subjectId)),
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
