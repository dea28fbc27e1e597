/** What each side can see of the forces on the map. */
import type { Wording } from '../../core/wording'
import { groundAfter } from '../map/ground'
import { holdingsAfter } from '../map/holdings'
import { areAllies } from '../map/territories'
import type { Turn } from '../model/forces'
import { hasMapRules } from '../model/parts-in-use'
import type { Campaign } from '../model/schema'
import { settingsAt } from '../model/settings'
import { stateAfter } from '../progress/state'
import { standingForces, type StandingForce } from './standing-forces'

/** Fog that is to come hides today's map too, or it would hide nothing in its first turn. */
export function isFoggy(campaign: Campaign): boolean {
  const latest = campaign.rounds.length
  return [Math.max(latest, 1), latest + 1].some((round) => settingsAt(campaign, round).fog)
}

/** The regions within sight of a side's forces. No terrain or border blocks it. */
function regionsSeenBy(campaign: Campaign, playerId: string): Set<string> {
  const own = standingForces(campaign).filter(({ ownerId }) =>
    areAllies(campaign, ownerId, playerId),
  )
  const { sight } = settingsAt(campaign, campaign.rounds.length + 1)
  return new Set(
    groundAfter(campaign)
      .stepsFrom(
        own.flatMap(({ regionId }) => regionId ?? []),
        sight,
      )
      .keys(),
  )
}

/** The forces that a player's side has or sees. The club at large, with no player, sees none in fog. */
export function forcesSeenBy(campaign: Campaign, playerId: string | undefined): StandingForce[] {
  const forces = standingForces(campaign)
  if (!isFoggy(campaign)) return forces
  if (!playerId) return []
  const seen = regionsSeenBy(campaign, playerId)
  return forces.filter(
    ({ ownerId, regionId = '' }) => areAllies(campaign, ownerId, playerId) || seen.has(regionId),
  )
}

/**
 * The captures of a round that a side knows of: its own, its losses, and those in sight. A trail of
 * regions that change hands would otherwise give away the force that takes them.
 */
export function capturesKnownTo(
  campaign: Campaign,
  playerId: string | undefined,
  round: number,
): Turn['captures'] {
  const captures = campaign.rounds[round - 1]?.turn?.captures ?? {}
  if (!settingsAt(campaign, round).fog) return captures
  if (!playerId) return {}
  const [seen, before] = [regionsSeenBy(campaign, playerId), holdingsAfter(campaign, round - 1)]
  const isFriend = (id?: string): boolean => areAllies(campaign, id, playerId)
  return Object.fromEntries(
    Object.entries(captures).filter(
      ([id, takerId]) => seen.has(id) || isFriend(takerId) || isFriend(before.get(id)),
    ),
  )
}

/** The regions whose marks each fogged copy of a campaign may show. A copy shares its original's figures, marks included. */
const knownRegions = new WeakMap<Campaign, Set<string>>()

export function hideFarMarks(
  view: Campaign,
  campaign: Campaign,
  playerId: string | undefined,
): void {
  const held = [...holdingsAfter(campaign)].flatMap(([id, ownerId]) =>
    areAllies(campaign, ownerId, playerId) ? id : [],
  )
  knownRegions.set(view, new Set(playerId ? [...regionsSeenBy(campaign, playerId), ...held] : []))
}

export function marksShownOn(campaign: Campaign, regionId: string, round?: number): Wording[] {
  if (!hasMapRules(campaign) || knownRegions.get(campaign)?.has(regionId) === false) return []
  return stateAfter(campaign, round)
    .marksOn(regionId)
    .map(({ name }) => name)
}
