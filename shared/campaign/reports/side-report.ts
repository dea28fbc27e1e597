/** What one side is told before it gives its orders. It holds nothing that the side cannot see. */
import { groupBy } from '../../core/lists'
import { inClauses, inSequence, say, type Message } from '../../core/message'
import { present } from '../../core/result'
import type { Wording } from '../../core/wording'
import { offersFor } from '../armies/offers'
import { nextTurnSettings, subjectOfForce } from '../forces/orders'
import { forcesSeenBy } from '../forces/sight'
import { battlesAwaited, sizeOfForce, type StandingForce } from '../forces/standing-forces'
import { groundAfter } from '../map/ground'
import { holdingsAfter } from '../map/holdings'
import { areAllies, sideIdOf } from '../map/territories'
import { activePlayers, playerOf, teamOf } from '../model/lookup'
import type { Campaign, Player } from '../model/schema'
import type { Settings } from '../model/settings'
import { describeSize, describeState, describeTurn, regionName } from './turn-words'

export interface Camp {
  /** The team's name, or the player's. */
  name: string
  members: Player[]
}

/** The sides of the map: each team, and each player who has none. */
export function campsOnTheMap(campaign: Campaign): Camp[] {
  return [...groupBy(activePlayers(campaign), ({ id }) => sideIdOf(campaign, id)).values()].map(
    (members) => {
      const { teamId, name } = present(members[0])
      return { name: teamOf(campaign, teamId)?.name ?? name, members }
    },
  )
}

export interface OwnForce {
  name: string
  place: Message
  /** Its size, pace, tracks and marks. */
  state: Message
  units: string[]
  /** The regions that it could step to, each with what that takes. */
  ways: Message[]
  /** The actions that are open to it. */
  actions: Wording[]
}

export interface SideReport {
  title: Message
  /** What its own forces did in the last turn. */
  past: Message[]
  forces: OwnForce[]
  sightings: Message[]
  /** Its own regions that have something on them. */
  regions: Message[]
}

export function sideReportOf(campaign: Campaign, playerId: string): SideReport {
  const seen = forcesSeenBy(campaign, playerId)
  const own = seen.filter(({ ownerId }) => areAllies(campaign, ownerId, playerId))
  const { teamId, name } = playerOf(campaign, playerId)
  const latest = campaign.rounds.length
  return {
    title: say('report.title', { name: teamOf(campaign, teamId)?.name ?? name, round: latest + 1 }),
    past: describeTurn(campaign, latest, (id) => own.some((force) => force.id === id)),
    forces: own.map((force) => ownForce(campaign, force)),
    sightings: seen
      .filter((force) => force.regionId && !own.includes(force))
      .map(({ name, owner, regionId }) =>
        say('report.sighting', { name, owner: owner.name, region: regionName(campaign, regionId) }),
      ),
    regions: [...holdingsAfter(campaign)].flatMap(([id, ownerId]) => {
      const isOwn = areAllies(campaign, ownerId, playerId)
      const [first, ...others] = isOwn ? describeState(campaign, 'region', id) : []
      return first
        ? say('track.value', { name: regionName(campaign, id), value: inClauses(first, others) })
        : []
    }),
  }
}

function ownForce(campaign: Campaign, force: StandingForce): OwnForce {
  const { id, name, regionId } = force
  const [size, settings] = [sizeOfForce(campaign, force), nextTurnSettings(campaign)]
  const awaited = battlesAwaited(campaign).get(id)
  const isFree = regionId !== undefined && !awaited
  return {
    name,
    place: inSequence(
      say('app.text', { text: regionName(campaign, regionId) }),
      awaited ? [say('report.pinned')] : [],
    ),
    state: inClauses(describeSize(size), [
      say('report.pace', { pace: force.pace ?? settings.pace }),
      ...describeState(campaign, 'force', id),
    ]),
    units: size.veterans.map(({ unit, strength, full }) => `${unit.name} (${strength}/${full})`),
    ways: isFree ? waysFrom(campaign, regionId, settings) : [],
    actions: isFree
      ? offersFor(campaign, subjectOfForce(force)).flatMap(({ action, isOpen }) =>
          isOpen ? [action.name] : [],
        )
      : [],
  }
}

/** Where every step costs 1, the cost goes without saying. */
function waysFrom(campaign: Campaign, fromId: string, settings: Settings): Message[] {
  const ground = groundAfter(campaign)
  return ground.waysOutOf(fromId).map((id) => {
    const { cost, needs } = present(ground.crossing(fromId, id, settings))
    const [first, ...others] = [
      ...(cost === 1 ? [] : [say('report.cost', { cost })]),
      ...(needs ? [say('orders.needs', { needs })] : []),
    ]
    const region = regionName(campaign, id)
    return first
      ? say('report.way', { region, terms: inClauses(first, others) })
      : say('app.text', { text: region })
  })
}
