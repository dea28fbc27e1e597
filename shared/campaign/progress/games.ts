/** A game as one player had it, and the limits on the games that count. */

import { daysBetween } from '../model/calendar'
import type { ScaleRow } from '../model/scale'
import type { Battle } from '../model/schema'
import { GAME_LIMITS, type Settings } from '../model/settings'
import type { Outcome } from '../results/verdict'

/** Why a game gives a player nothing: it was voided, or it is past one of the limits. */
export type Skipped = 'void' | 'round' | 'week' | 'opponent'

/** A line of the sum behind a player's standing. A bye is one too. */
export interface PlayedGame {
  playerId: string
  round: number
  outcome: Outcome
  /** The points from the scale. */
  points: number
  /** The points that the game's rules added. */
  bonus: number
  opponentIds: string[]
  /** In victory points. Absent where the result is no pair of scores. */
  scores?: { own: number; theirs: number }
  battle?: Battle
  /** The day of the game, or else of its round. */
  day?: string
  row?: ScaleRow
  /** The team that the player lined up for, when team met team. */
  teamId?: string
  skipped?: Skipped
}

/** The limit that a game is past, if any. `earlier` has the player's games so far, in the order of play. */
export function limitPassed(
  game: PlayedGame,
  earlier: PlayedGame[],
  settings: Settings,
): Skipped | undefined {
  const { gamesPerRound, gamesPerWeek, gamesPerOpponent, gamesPerOpponentInAll } = settings
  if (GAME_LIMITS.every((limit) => settings[limit] === 0)) return undefined
  const counted = earlier.filter(({ battle, skipped }) => battle && !skipped)
  const ofRound = counted.filter(({ round }) => round === game.round)
  const hasMetEnough = (games: PlayedGame[], limit: number): boolean =>
    limit > 0 &&
    game.opponentIds.every(
      (id) => games.filter((it) => it.opponentIds.includes(id)).length >= limit,
    )
  if (gamesPerRound > 0 && ofRound.length >= gamesPerRound) return 'round'
  const isSameWeek = (other: PlayedGame): boolean => weekOf(other) === weekOf(game)
  if (gamesPerWeek > 0 && counted.filter(isSameWeek).length >= gamesPerWeek) return 'week'
  const isRepeat =
    hasMetEnough(ofRound, gamesPerOpponent) || hasMetEnough(counted, gamesPerOpponentInAll)
  return isRepeat ? 'opponent' : undefined
}

const A_MONDAY = '2001-01-01'

/** A week runs from Monday to Sunday. */
function weekOf({ day = '' }: PlayedGame): number {
  return Math.floor(daysBetween(A_MONDAY, day) / 7)
}

export function meetsSomeoneNew(
  { round, opponentIds }: PlayedGame,
  earlier: PlayedGame[],
): boolean {
  const hasMet = (id: string): boolean =>
    earlier.some((it) => it.round === round && !it.skipped && it.opponentIds.includes(id))
  return !opponentIds.every(hasMet)
}
