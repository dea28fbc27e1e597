/** Who has earned each of the campaign's awards. An award that all would share is not given. */
import { leastBy, sum } from '../../core/lists'
import { say, type Message } from '../../core/message'
import { asMessage } from '../../core/wording'
import { armyAfter } from '../armies/veterans'
import { standingForces } from '../forces/standing-forces'
import { realmOf } from '../map/holdings'
import { awardRulesOf, type AwardRule, type MeritName } from '../model/awards'
import { playerOf } from '../model/lookup'
import { unitTracks } from '../model/parts-in-use'
import type { Campaign, Player } from '../model/schema'
import { isOnTheMap, POINTS, trackOf, type Track } from '../model/tracks'
import { stateAfter } from '../progress/state'
import { raceOf } from '../standings/race'
import { differenceOf, standingsOf, type Standing } from '../standings/standings'

export interface Award {
  name: Message
  players: Player[]
  /** Why they have it. An award that the organizer gives needs no reason. */
  told?: Message
}

const MOST_SHARERS = 3

interface Merit {
  count: number
  unit?: string
}

function meritsIn(campaign: Campaign): Record<MeritName, (standing: Standing) => Merit> {
  const race = new Map(
    raceOf(campaign).map(({ player, laps }) => [player.id, laps.map(({ rank }) => rank)]),
  )
  return {
    scored: ({ tieBreaks }) => ({ count: tieBreaks.scored }),
    margin: ({ games }) => ({
      count: Math.max(0, ...games.filter(({ skipped }) => !skipped).map(differenceOf)),
    }),
    road: ({ tieBreaks }) => ({ count: tieBreaks.opponents }),
    climb: ({ player, rank, games }) => {
      const sinceJoining = race.get(player.id)?.slice((games[0]?.round ?? Infinity) - 1) ?? []
      return { count: Math.max(rank, ...sinceJoining) - rank }
    },
    realm: ({ player }) => ({ count: realmOf(campaign, player.id).length }),
    veteran: bestUnitOn(campaign, unitTracks(campaign)[0]),
  }
}

function bestUnitOn(campaign: Campaign, track: Track | undefined): (standing: Standing) => Merit {
  return ({ player }) => {
    if (!track) return { count: 0 }
    const best = leastBy(
      armyAfter(campaign, player).veterans,
      ({ record }) => -record.trackValue(track.id),
    )
    return { count: best?.record.trackValue(track.id) ?? 0, unit: best?.unit.name }
  }
}

export function awardName(campaign: Campaign, { name, merit, most = POINTS }: AwardRule): Message {
  if (name) return asMessage(name)
  return merit ? say(`award.${merit}.name`) : asMessage(trackOf(campaign, most).name)
}

export function howItIsEarned(campaign: Campaign, { merit, most }: AwardRule): Message {
  return most
    ? say('award.how.most', { track: trackOf(campaign, most).name })
    : say(`award.how.${merit ?? 'given'}`)
}

export function awardsOf(campaign: Campaign): Award[] {
  const standings = standingsOf(campaign).filter(({ player }) => !player.voided)
  const merits = meritsIn(campaign)
  return awardRulesOf(campaign).flatMap((award) => {
    const { merit, most, to = [] } = award
    const name = awardName(campaign, award)
    if (!merit && !most) {
      return to.length > 0 ? { name, players: to.map((id) => playerOf(campaign, id)) } : []
    }
    const track = trackOf(campaign, most ?? POINTS)
    const best = bestOf(
      standings,
      merit ? merits[merit] : meritOn(campaign, track),
      track.of === 'team',
    )
    if (!best[0]) return []
    const facts = {
      count: best[0].count,
      units: best.flatMap(({ unit }) => unit ?? []),
      track: track.name,
    }
    const told = merit ? say(`award.${merit}.told`, facts) : say('award.mostOf', facts)
    return { name, players: best.map(({ player }) => player), told }
  })
}

function meritOn(campaign: Campaign, track: Track): (standing: Standing) => Merit {
  if (track.of === 'unit') return bestUnitOn(campaign, track)
  const state = stateAfter(campaign)
  if (isOnTheMap(track.of)) {
    const owned = (ownerId: string): { id: string }[] =>
      track.of === 'force'
        ? standingForces(campaign).filter((it) => it.ownerId === ownerId)
        : realmOf(campaign, ownerId)
    return ({ player }) => ({
      count: sum(owned(player.id).map(({ id }) => state.balanceOf(track.id, id))),
    })
  }
  return ({ player, points }) => ({
    count: track.id === POINTS ? points : state.valueFor(player, track),
  })
}

/** For a team's track, the players of one team count as one sharer. */
function bestOf(
  standings: Standing[],
  meritOf: (standing: Standing) => Merit,
  byTeam: boolean,
): (Merit & { player: Player })[] {
  const merits = standings.map((standing) => ({ player: standing.player, ...meritOf(standing) }))
  const count = Math.max(0, ...merits.map((merit) => merit.count))
  const best = merits.filter((merit) => merit.count === count)
  const sharers = new Set(best.map(({ player }) => (byTeam ? player.teamId : player.id)))
  return count === 0 || sharers.size > MOST_SHARERS || best.length === merits.length ? [] : best
}
