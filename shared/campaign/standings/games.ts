import { opposite, SIDES } from '../../core/pair'
import { playerIdsOn } from '../model/lookup'
import type { Battle, Campaign } from '../model/schema'
import { settingsAt } from '../model/settings'
import { outcomesOf, pointsFor, type Outcome } from './verdict'

/** What one round brought one player: a line of the sum behind their standing. */
export interface PlayedRound {
  playerId: string
  round: number
  outcome: Outcome
  points: number
  opponentIds: string[]
  /** Absent where the result is no pair of scores. */
  scores?: { own: number; theirs: number }
}

/** Every settled battle and bye up to a round, each scored by its own round's settings. */
export function playedRounds(campaign: Campaign, lastRound: number): PlayedRound[] {
  return campaign.rounds.slice(0, lastRound).flatMap(({ battles, byes }, index) => {
    const round = index + 1
    const settings = settingsAt(campaign, round)
    const bye = { round, outcome: 'bye' as const, points: settings.byePoints, opponentIds: [] }
    return [
      ...battles.flatMap((battle) => linesOf(campaign, battle, round)),
      ...byes.map((playerId) => ({ playerId, ...bye })),
    ]
  })
}

function linesOf(campaign: Campaign, battle: Battle, round: number): PlayedRound[] {
  const settings = settingsAt(campaign, round)
  const outcomes = outcomesOf(campaign, battle, round)
  if (!outcomes) return []
  const scores = battle.result?.kind === 'scores' ? battle.result.scores : undefined
  return SIDES.flatMap((side) =>
    playerIdsOn(battle.sides[side]).map((playerId) => ({
      playerId,
      round,
      outcome: outcomes[side],
      points: pointsFor(outcomes[side], settings),
      opponentIds: playerIdsOn(battle.sides[opposite(side)]),
      scores: scores && { own: scores[side], theirs: scores[opposite(side)] },
    })),
  )
}
