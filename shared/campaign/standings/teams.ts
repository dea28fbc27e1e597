import { groupBy, mean, sum } from '../../core/lists'
import { withoutNoise } from '../../core/numbers'
import type { Campaign, Player } from '../model/schema'
import { settingsAt } from '../model/settings'
import { stateAfter } from '../progress/state'
import { totalOf, type Standing } from './standings'

export interface TeamStanding {
  rank: number
  team: Campaign['teams'][number]
  points: number
  /** What each player has brought the team. */
  shares: { player: Player; points: number }[]
  /** The points from the team's own tracks. */
  ownPoints: number
}

/** Ranks the teams, best first. */
export function teamStandings(
  campaign: Campaign,
  standings: Standing[],
  round = campaign.rounds.length,
): TeamStanding[] {
  const combine = settingsAt(campaign, Math.max(round, 1)).teamPoints === 'mean' ? mean : sum
  const state = stateAfter(campaign, round)
  const byTeam = groupBy(standings.flatMap(sharesOf), ({ teamId }) => teamId)
  const teams = campaign.teams.flatMap((team) => {
    const shares = byTeam.get(team.id)
    if (!shares) return []
    const ownPoints = withoutNoise(sum(state.entriesScoredBy(team.id).map(({ points }) => points)))
    const points = withoutNoise(combine(shares.map((share) => share.points)) + ownPoints)
    return { team, shares, ownPoints, points }
  })
  return teams
    .map((line) => ({
      ...line,
      rank: 1 + teams.filter(({ points }) => points > line.points).length,
    }))
    .sort((a, b) => a.rank - b.rank)
}

/** A game of team against team stays with the team that had it. The rest goes with the player. */
function sharesOf({
  player,
  points,
  counted,
}: Standing): { player: Player; teamId?: string; points: number }[] {
  const forOthers = counted.filter(({ teamId }) => teamId && teamId !== player.teamId)
  const left = [...groupBy(forOthers, ({ teamId }) => teamId)].map(([teamId, games]) => ({
    player,
    teamId,
    points: withoutNoise(sum(games.map(totalOf))),
  }))
  const kept = withoutNoise(points - sum(left.map((share) => share.points)))
  return [{ player, teamId: player.teamId, points: kept }, ...left]
}
