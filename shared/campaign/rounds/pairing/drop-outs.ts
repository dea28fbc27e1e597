/**
 * A player who drops out of a league keeps their slot in its fixture list. Whoever was to meet
 * them rests, unpaid, so that the only paid bye is still the one that everybody gets.
 */

import { range } from '../../../core/lists'
import type { Pair } from '../../../core/pair'
import { present } from '../../../core/result'
import { seededRandom } from '../../../dice/random'
import { playerIdsIn, rankedPlayers } from '../../model/lookup'
import type { Campaign } from '../../model/schema'
import { areTeammates, meetings, type Entrant, type Pairing } from './field'
import { fixtureDay, pairLeague } from './league'

export interface League {
  /** Every slot of the fixture list, in order. */
  members: string[]
  dropOuts: string[]
}

/** Each player draws one lot for the season, so that a newcomer reshuffles nobody. */
export function leagueOf(campaign: Campaign): League {
  const paired = new Set(
    campaign.rounds.flatMap(({ battles, byes }) => [...battles.flatMap(playerIdsIn), ...byes]),
  )
  const replaced = new Set(campaign.armyChanges.flatMap((it) => (it.heirId ? it.playerId : [])))
  const players = rankedPlayers(campaign).filter(
    ({ id, dropped }) => !dropped || (paired.has(id) && !replaced.has(id)),
  )
  return {
    members: players
      .map(({ id }) => ({ id, lot: seededRandom(campaign.seed, 'league', id).between(0, 2 ** 30) }))
      .sort((a, b) => a.lot - b.lot)
      .map(({ id }) => id),
    dropOuts: players.flatMap(({ id, dropped }) => (dropped ? id : [])),
  }
}

export function pairWithDropOuts(field: Entrant[], league: League, round: number): Pairing {
  const { members, dropOuts } = league
  if (dropOuts.length === 0) return pairLeague(field, members, round)
  const isFullHouse = field.length + dropOuts.length === members.length
  const ofTheDay = isFullHouse && fixturesOfTheDay(field, members, round)
  if (ofTheDay) return ofTheDay
  const { pairs, bye } = pairLeague(field, members, round)
  const isPaid = members.length % 2 === 1 && bye?.byes === 0
  return isPaid || !bye ? { pairs, bye } : { pairs, rests: [bye] }
}

/** Undefined where earlier rounds have strayed from the list, so that it would repeat a game. */
function fixturesOfTheDay(field: Entrant[], members: string[], round: number): Pairing | undefined {
  const slots = members.length + (members.length % 2)
  const [lap, day] = [Math.floor((round - 1) / (slots - 1)), (round - 1) % (slots - 1)]
  const pairs: Pair<Entrant>[] = []
  const rests: Entrant[] = []
  let bye: Entrant | undefined
  for (const [place, entrant] of field.entries()) {
    const own = members.indexOf(entrant.id)
    const slot = present(
      range(slots).find((it) => it !== own && fixtureDay([own, it], slots) === day),
    )
    const opponent = field.find(({ id }) => id === members[slot])
    if (slot === members.length) bye = entrant
    else if (!opponent) rests.push(entrant)
    else if (field.indexOf(opponent) > place) pairs.push([entrant, opponent])
  }
  const isRepeat = pairs.some((pair) => meetings(...pair) > lap || areTeammates(...pair))
  return isRepeat || pairs.length === 0 || (bye?.byes ?? 0) > lap
    ? undefined
    : { pairs, bye, rests }
}
