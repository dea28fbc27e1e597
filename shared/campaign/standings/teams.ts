import { groupBy, mean, sum } from '../../core/lists'
import { withoutNoise } from '../../core/numbers'
import { seatsOf } from '../model/lookup'
import type { Campaign, Player } from '../model/schema'
import { settingsAt } from '../model/settings'
import { teamIdAt } from '../progress/attendees'
import type { PlayedGame } from '../progress/games'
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
  const byTeam = groupBy(
    standings.flatMap((it) => sharesOf(campaign, it, round)),
    ({ teamId }) => teamId,
  )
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

/** Where team meets team, points stay with the team that the player had, and teammates win it none. */
function sharesOf(
  campaign: Campaign,
  { player, counted, entries }: Standing,
  lastRound: number,
): { player: Player; teamId?: string; points: number }[] {
  const teamIn = (round: number): string | undefined => teamIdAt(campaign, player, round)
  const isFriendly = ({ battle, teamId }: PlayedGame): boolean =>
    teamId !== undefined &&
    battle !== undefined &&
    seatsOf(battle).every((it) => it.teamId === teamId)
  const lines = [
    { teamId: teamIn(lastRound), points: 0 },
    ...counted
      .filter((game) => !isFriendly(game))
      .map((it) => ({ teamId: it.teamId ?? teamIn(it.round), points: totalOf(it) })),
    ...entries.map(({ round, points }) => ({ teamId: teamIn(round), points })),
  ]
  return [...groupBy(lines, ({ teamId }) => teamId)].map(([teamId, own]) => ({
    player,
    teamId,
    points: withoutNoise(sum(own.map(({ points }) => points))),
  }))
}
