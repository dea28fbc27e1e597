import { groupBy, mean, sum } from '../../core/lists'
import { withoutNoise } from '../../core/numbers'
import type { Campaign } from '../model/schema'
import { settingsAt } from '../model/settings'
import type { Standing } from './standings'

export interface TeamStanding {
  rank: number
  team: Campaign['teams'][number]
  points: number
  members: Standing[]
}

/** Ranks the teams, best first. A player counts for the team that they are in today. */
export function teamStandings(
  campaign: Campaign,
  standings: Standing[],
  round = campaign.rounds.length,
): TeamStanding[] {
  const combine = settingsAt(campaign, Math.max(round, 1)).teamPoints === 'mean' ? mean : sum
  const byTeam = groupBy(standings, ({ player }) => player.teamId)
  const teams = campaign.teams.flatMap((team) => {
    const members = byTeam.get(team.id)
    return members
      ? { team, members, points: withoutNoise(combine(members.map((it) => it.points))) }
      : []
  })
  return teams
    .map((line) => ({
      ...line,
      rank: 1 + teams.filter(({ points }) => points > line.points).length,
    }))
    .sort((a, b) => a.rank - b.rank)
}
