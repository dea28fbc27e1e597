import { groupBy, mean, sum } from '../../core/lists'
import { say, type Message } from '../../core/message'
import { withoutNoise } from '../../core/numbers'
import { rankedPlayers } from '../model/lookup'
import type { Campaign, Player } from '../model/schema'
import { settingsAt, type TieBreak } from '../model/settings'
import type { TrackEntry } from '../progress/accounts'
import type { PlayedGame } from '../progress/games'
import { gameBehind, stateAfter } from '../progress/state'
import { isWin } from '../results/verdict'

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
  /** The player's mean points from the scale, which the opponents tie-break reads. */
  pointsPerGame: number
  tieBreaks: Record<TieBreak, number>
  /** The tie-break that set the player apart from others on the same points. */
  decidedBy?: TieBreak
  games: PlayedGame[]
  /** The games that count towards the player's points. */
  counted: PlayedGame[]
  /** The entries that gave points outside any game: by hand, by a round's rules, or by a start. */
  entries: TrackEntry[]
}

/** Every player but the guests, best first, as they stood after a round (default: now). */
export function standingsOf(campaign: Campaign, lastRound = campaign.rounds.length): Standing[] {
  const state = stateAfter(campaign, lastRound)
  return standingsFrom(campaign, (id) => state.gamesOf(id), lastRound)
}

/** Builds standings from any games, such as those of a simulated season. */
export function standingsFrom(
  campaign: Campaign,
  gamesOf: (playerId: string) => PlayedGame[],
  lastRound: number,
): Standing[] {
  const { tieBreaks, bestGames } = settingsAt(campaign, Math.max(lastRound, 1))
  const state = stateAfter(campaign, lastRound)
  const standings = rankedPlayers(campaign).map((player) => {
    const entries = state
      .entriesScoredBy(player.id)
      .filter((it) => it.points !== 0 && !gameBehind(it))
    return tally(player, gamesOf(player.id), entries, bestGames)
  })
  return ranked(standings, tieBreaks)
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

export function countedGames(games: PlayedGame[], bestGames: number): PlayedGame[] {
  const within = games.filter(({ skipped }) => !skipped)
  return bestGames > 0 ? within.sort(bestFirst).slice(0, bestGames) : within
}

export function totalOf({ points, bonus }: PlayedGame): number {
  return points + bonus
}

function tally(
  player: Player,
  games: PlayedGame[],
  entries: TrackEntry[],
  bestGames: number,
): Standing {
  const counted = countedGames(games, bestGames)
  const total = (measure: (game: PlayedGame) => number): number =>
    withoutNoise(sum(counted.map(measure)))
  // A game past a limit was still played. A void one is as if it never had been.
  const real = games.filter(({ skipped }) => skipped !== 'void')
  const scoring = games.filter(({ skipped }) => !skipped)
  const won = real.filter(({ outcome }) => isWin(outcome)).length
  const drawn = real.filter(({ outcome }) => outcome === 'draw').length
  const byes = real.filter(({ outcome }) => outcome === 'bye').length
  const played = real.length - byes
  return {
    rank: 0,
    player,
    points: withoutNoise(total(totalOf) + sum(entries.map(({ points }) => points))),
    played,
    won,
    drawn,
    lost: played - won - drawn,
    byes,
    pointsPerGame: mean(scoring.map(({ points }) => points)),
    tieBreaks: {
      opponents: 0,
      headToHead: 0,
      difference: total(differenceOf),
      scored: total(({ scores }) => scores?.own ?? 0),
      wins: scoring.filter(({ outcome }) => isWin(outcome)).length,
    },
    games,
    counted,
    entries,
  }
}

export function differenceOf({ scores }: PlayedGame): number {
  return scores ? scores.own - scores.theirs : 0
}

function bestFirst(a: PlayedGame, b: PlayedGame): number {
  return totalOf(b) - totalOf(a) || differenceOf(b) - differenceOf(a)
}

/** A guest has no standing, and so is left out of the mean. */
function weighOpponents(standings: Standing[]): void {
  const strength = new Map(standings.map((each) => [each.player.id, each.pointsPerGame]))
  for (const standing of standings) {
    const opponents = standing.games.flatMap((game) => (game.skipped ? [] : game.opponentIds))
    standing.tieBreaks.opponents = withoutNoise(
      mean(opponents.flatMap((id) => strength.get(id) ?? [])),
    )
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
    const duels = standing.games.filter((game) => game.opponentIds.some((id) => rivals.has(id)))
    standing.tieBreaks.headToHead = withoutNoise(sum(duels.map(({ points }) => points)))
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
