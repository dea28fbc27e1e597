/** Team against team: the teams play a round robin, and their players meet within each fixture. */

import { groupBy, range } from '../../../core/lists'
import { bySide, type Pair } from '../../../core/pair'
import { present } from '../../../core/result'
import { activePlayers, seatsOf } from '../../model/lookup'
import type { Battle, Campaign, Round } from '../../model/schema'
import { settingsAt } from '../../model/settings'
import type { Entrant, Pairing } from './field'
import { fixtureDay } from './league'

/**
 * Pairs the teams by a fixed list, so that a published calendar holds whoever is away. A team whose
 * opponent is absent rests, and so does an odd player.
 */
export function pairTeams(campaign: Campaign, field: Entrant[], round: number): Pairing {
  const lineUps = groupBy(field, ({ teamId }) => teamId)
  const { teamGames } = settingsAt(campaign, round)
  const pairs = fixturesOfTeams(campaign, round).flatMap((teams) => {
    const [first, second] = bySide((side) => lineUps.get(teams[side]) ?? [])
    return teamGames === 'all' ? everyMeeting(first, second) : boardByBoard(first, second)
  })
  const seated = new Set(pairs.flat())
  return { pairs, rests: field.filter((entrant) => entrant.teamId && !seated.has(entrant)) }
}

/** The games come in sittings, in each of which nobody plays twice. */
function everyMeeting(first: Entrant[], second: Entrant[]): Pair<Entrant>[] {
  const size = Math.max(first.length, second.length)
  return range(size).flatMap((sitting) =>
    first.flatMap((own, at): Pair<Entrant>[] => {
      const opponent = second[(at + sitting) % size]
      return opponent ? [[own, opponent]] : []
    }),
  )
}

/** The best of one team meets the best of the other, and so on down. */
function boardByBoard(first: Entrant[], second: Entrant[]): Pair<Entrant>[] {
  return first.slice(0, second.length).map((own, at) => [own, present(second[at])])
}

/** The two teams that a battle is between, if it is a game of team against team. */
function teamsAt({ sides }: Pick<Battle, 'sides'>): Pair<string> | undefined {
  const [first, second] = bySide((side) => sides[side].seats[0]?.teamId)
  return first && second && first !== second ? [first, second] : undefined
}

/** A round's battles, gathered by the two teams that they are between. */
export function teamMeetingsIn({ battles }: Round): { teams: Pair<string>; battles: Battle[] }[] {
  const meetings = groupBy(battles, (battle) => teamsAt(battle)?.toSorted().join())
  return [...meetings.values()].flatMap((games) => {
    const teams = teamsAt(present(games[0]))
    return teams ? { teams, battles: games } : []
  })
}

/** A team keeps its slot once it has played, even if all its players then leave it. */
function fixturesOfTeams(campaign: Campaign, round: number): Pair<string>[] {
  const seats = campaign.rounds.flatMap(({ battles }) => battles.flatMap(seatsOf))
  const known = new Set([...activePlayers(campaign), ...seats].map(({ teamId }) => teamId))
  const members = campaign.teams.map(({ id }) => id).filter((id) => known.has(id))
  const slots = members.length + (members.length % 2)
  const played = range(round - 1).filter(
    (at) => settingsAt(campaign, at + 1).pairing === 'teams',
  ).length
  return members.flatMap((first, slot) =>
    members.flatMap((second, other): Pair<string>[] =>
      other > slot && fixtureDay([slot, other], slots) === played % (slots - 1)
        ? [[first, second]]
        : [],
    ),
  )
}
