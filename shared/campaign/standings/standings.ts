import { groupBy, mean, sum } from '../../core/lists'
import { say, type Message } from '../../core/message'
import { withoutNoise } from '../../core/numbers'
import { present } from '../../core/result'
import type { Adjustment } from '../model/aftermath-facts'
import type { Campaign, Player } from '../model/schema'
import { settingsAt, type TieBreak } from '../model/settings'
import { playedRounds, type PlayedRound } from './games'
import { isWin } from './verdict'

export interface Standing {
  rank: number
  player: Player
  points: number
  /** A bye is neither played nor won. */
  played: number
  won: number
  drawn: number
  lost: number
  byes: number
  /** The player's mean points over all their rounds, which the opponents tie-break reads. */
  pointsPerRound: number
  tieBreaks: Record<TieBreak, number>
  /** The tie-break that set the player apart from others on the same points. */
  decidedBy?: TieBreak
  rounds: PlayedRound[]
  /** The rounds that count towards the player's points. */
  counted: PlayedRound[]
  adjustments: { id: string; round: number; reason: string; points: number }[]
}

/** Every player, best first, as they stood after a round (default: now). */
export function standingsOf(campaign: Campaign, lastRound = campaign.rounds.length): Standing[] {
  const roundsOf = groupBy(playedRounds(campaign, lastRound), (line) => line.playerId)
  return standingsFrom(campaign, (id) => roundsOf.get(id) ?? [], lastRound)
}

/** Builds standings from any games, such as those of a simulated season. */
export function standingsFrom(
  campaign: Campaign,
  roundsOf: (playerId: string) => PlayedRound[],
  lastRound: number,
): Standing[] {
  const { tieBreaks, bestGames } = settingsAt(campaign, Math.max(lastRound, 1))
  const standings = campaign.players.map((player) => tally(player, roundsOf(player.id), bestGames))
  adjust(
    standings,
    campaign.adjustments.filter(({ round }) => round <= lastRound),
  )
  return ranked(standings, tieBreaks)
}

function adjust(standings: Standing[], adjustments: Adjustment[]): void {
  for (const { change, ...line } of adjustments) {
    if (change.kind !== 'points') continue
    const standing = present(standings.find(({ player }) => player.id === change.playerId))
    standing.adjustments.push({ ...line, points: change.amount })
    standing.points = withoutNoise(standing.points + change.amount)
  }
}

function ranked(standings: Standing[], tieBreaks: TieBreak[]): Standing[] {
  weighOpponents(standings)
  const levels = splitBy(standings, (standing) => standing.points).flatMap((tied) =>
    breakTie(tied, tieBreaks),
  )
  let rank = 1
  for (const level of levels) {
    for (const standing of level) standing.rank = rank
    rank += level.length
  }
  return levels.flat()
}

export function countedRounds(rounds: PlayedRound[], bestGames: number): PlayedRound[] {
  return bestGames > 0 ? rounds.toSorted(bestFirst).slice(0, bestGames) : rounds
}

function tally(player: Player, rounds: PlayedRound[], bestGames: number): Standing {
  const counted = countedRounds(rounds, bestGames)
  const total = (measure: (line: PlayedRound) => number): number =>
    withoutNoise(sum(counted.map(measure)))
  const won = rounds.filter((line) => isWin(line.outcome)).length
  const drawn = rounds.filter((line) => line.outcome === 'draw').length
  const byes = rounds.filter((line) => line.outcome === 'bye').length
  const played = rounds.length - byes
  return {
    rank: 0,
    player,
    points: total((line) => line.points),
    played,
    won,
    drawn,
    lost: played - won - drawn,
    byes,
    pointsPerRound: mean(rounds.map((line) => line.points)),
    tieBreaks: {
      opponents: 0,
      headToHead: 0,
      difference: total(differenceOf),
      scored: total((line) => line.scores?.own ?? 0),
      wins: won,
    },
    rounds,
    counted,
    adjustments: [],
  }
}

function differenceOf({ scores }: PlayedRound): number {
  return scores ? scores.own - scores.theirs : 0
}

function bestFirst(a: PlayedRound, b: PlayedRound): number {
  return b.points - a.points || differenceOf(b) - differenceOf(a)
}

function weighOpponents(standings: Standing[]): void {
  const strength = new Map(standings.map((each) => [each.player.id, each.pointsPerRound]))
  for (const standing of standings) {
    const opponents = standing.rounds.flatMap((line) => line.opponentIds)
    standing.tieBreaks.opponents = withoutNoise(mean(opponents.map((id) => strength.get(id) ?? 0)))
  }
}

/** Splits players who are level so far; those whom nothing splits share a rank. */
function breakTie(tied: Standing[], [tieBreak, ...later]: TieBreak[]): Standing[][] {
  if (tied.length === 1 || !tieBreak) return [tied]
  if (tieBreak === 'headToHead') scoreHeadToHead(tied)
  const levels = splitBy(tied, (standing) => standing.tieBreaks[tieBreak])
  if (levels.length > 1) for (const standing of tied) standing.decidedBy = tieBreak
  return levels.flatMap((level) => breakTie(level, later))
}

/** Sets each tied player's head-to-head score: the points earned against the others. */
function scoreHeadToHead(tied: Standing[]): void {
  const rivals = new Set(tied.map((standing) => standing.player.id))
  for (const standing of tied) {
    const duels = standing.rounds.filter((line) => line.opponentIds.some((id) => rivals.has(id)))
    standing.tieBreaks.headToHead = withoutNoise(sum(duels.map((line) => line.points)))
  }
}

function splitBy(standings: Standing[], measure: (standing: Standing) => number): Standing[][] {
  return [...groupBy(standings, measure)].sort(([a], [b]) => b - a).map(([, level]) => level)
}

/** What put a player above another on the same points; undefined if their points differ. */
export function whyAhead(
  first: Standing,
  second: Standing,
  order: TieBreak[],
): Message | undefined {
  if (first.points !== second.points) return undefined
  const facts = { first: first.player.name, second: second.player.name, count: first.points }
  const by = order.find((each) => first.tieBreaks[each] !== second.tieBreaks[each])
  if (!by) return say('standings.shared', facts)
  const figures = { own: first.tieBreaks[by], theirs: second.tieBreaks[by] }
  return say('standings.ahead', { ...facts, ...figures, by: say(`tieBreak.${by}.name`) })
}
