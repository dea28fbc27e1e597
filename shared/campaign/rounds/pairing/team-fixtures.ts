/** Team against team: the teams play a round robin, and their players meet within each fixture. */

import { groupBy, range } from '../../../core/lists'
import { bySide, type Pair } from '../../../core/pair'
import { present } from '../../../core/result'
import { activePlayers } from '../../model/lookup'
import type { Battle, Campaign, Round } from '../../model/schema'
import { settingsAt } from '../../model/settings'
import type { Entrant, Pairing } from './field'
import { pairLeague } from './league'

/** Pairs the teams of those who attend. A team with no opponent rests, and so does an odd player. */
export function pairTeams(campaign: Campaign, field: Entrant[], round: number): Pairing {
  const lineUps = groupBy(field, ({ teamId }) => teamId)
  const manned = new Set(activePlayers(campaign).map(({ teamId }) => teamId))
  const members = campaign.teams.map(({ id }) => id).filter((id) => manned.has(id))
  const teams = members.filter((id) => lineUps.has(id)).map((id) => teamEntrant(campaign, id))
  const { teamGames } = settingsAt(campaign, round)
  const fixtures = teams.length > 1 ? pairLeague(teams, members, round).pairs : []
  const pairs = fixtures.flatMap((fixture) => {
    const [first, second] = bySide((side) => present(lineUps.get(fixture[side].id)))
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

function teamEntrant({ rounds }: Campaign, id: string): Entrant {
  const met = new Map<string, number>()
  let byes = 0
  for (const round of rounds) {
    const opponents = teamMeetingsIn(round).flatMap(({ teams }) =>
      teams.includes(id) ? teams.filter((it) => it !== id) : [],
    )
    for (const other of opponents) met.set(other, (met.get(other) ?? 0) + 1)
    if (opponents.length === 0) byes += 1
  }
  return { id, points: 0, met, byes }
}
