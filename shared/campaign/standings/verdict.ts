import { say, type Message } from '../../core/message'
import { withoutNoise } from '../../core/numbers'
import { bySide, higherSide, opposite, SIDES, type Pair, type SideIndex } from '../../core/pair'
import { namesOn } from '../model/lookup'
import type { Battle, BattleResult, Campaign } from '../model/schema'
import { settingsAt, type Settings } from '../model/settings'
import { scenarioOf } from '../scenarios/scenarios'

export type Outcome = 'crushing' | 'win' | 'draw' | 'loss' | 'forfeit' | 'bye'

export function marginToWin(campaign: Campaign, battle: Battle, round: number): number {
  return (
    scenarioOf(campaign, battle.scenario).marginToWin ?? settingsAt(campaign, round).marginToWin
  )
}

/** Each side's outcome, or undefined while the battle waits for its result. */
export function outcomesOf(
  campaign: Campaign,
  battle: Battle,
  round: number,
): Pair<Outcome> | undefined {
  const { result } = battle
  switch (result?.kind) {
    case 'scores':
      return outcomesByScore(result, marginToWin(campaign, battle, round))
    case 'winner':
      return outcomesFor(result.winner, 'win', 'loss')
    case 'forfeit':
      return outcomesFor(opposite(result.by), 'win', 'forfeit')
    case 'double-forfeit':
      return ['forfeit', 'forfeit']
    case 'postponed':
    case undefined:
      return undefined
  }
}

export function winnerOf(campaign: Campaign, battle: Battle, round: number): SideIndex | undefined {
  const outcomes = outcomesOf(campaign, battle, round)
  return SIDES.find((side) => isWin(outcomes?.[side]))
}

export function isWin(outcome: Outcome | undefined): boolean {
  return outcome === 'win' || outcome === 'crushing'
}

export function pointsFor(outcome: Outcome, settings: Settings): number {
  const points: Record<Outcome, number> = {
    crushing: settings.winPoints + settings.crushingBonus,
    win: settings.winPoints,
    draw: settings.drawPoints,
    loss: settings.lossPoints,
    forfeit: settings.forfeitPoints,
    bye: settings.byePoints,
  }
  return points[outcome]
}

function outcomesByScore(
  { scores, routed }: Extract<BattleResult, { kind: 'scores' }>,
  margin: number,
): Pair<Outcome> {
  const [high, low] = [Math.max(...scores), Math.min(...scores)]
  const leader = withoutNoise(high - low) >= margin ? higherSide(scores) : null
  const winner = leader !== null && routed?.includes(leader) ? null : leader
  return outcomesFor(winner, high > 0 && high >= 2 * low ? 'crushing' : 'win', 'loss')
}

function outcomesFor(winner: SideIndex | null, won: Outcome, lost: Outcome): Pair<Outcome> {
  if (winner === null) return ['draw', 'draw']
  return bySide((side) => (side === winner ? won : lost))
}

export function describeResult(campaign: Campaign, battle: Battle, result: BattleResult): Message {
  const names = bySide((side) => namesOn(campaign, battle.sides[side]))
  switch (result.kind) {
    case 'scores': {
      const [firstScore, secondScore] = result.scores
      return say('result.scores', { first: names[0], second: names[1], firstScore, secondScore })
    }
    case 'winner':
      return result.winner === null
        ? say('result.draw')
        : say('result.winner', { names: names[result.winner] })
    case 'forfeit':
      return say('result.forfeit', { names: names[result.by] })
    case 'double-forfeit':
      return say('result.doubleForfeit')
    case 'postponed':
      return say('result.postponed')
  }
}

/** Who won, in words; undefined while there is no result. */
export function describeVerdict(
  campaign: Campaign,
  battle: Battle,
  round: number,
): Message | undefined {
  const { result } = battle
  if (result?.kind !== 'scores') return result && describeResult(campaign, battle, result)
  const margin = marginToWin(campaign, battle, round)
  const outcomes = outcomesByScore(result, margin)
  const winner = SIDES.find((side) => isWin(outcomes[side]))
  if (winner === undefined) {
    const leader = higherSide(result.scores)
    if (leader === null) return say('result.draw')
    return result.routed?.includes(leader)
      ? say('result.routedLeader')
      : say('result.tooClose', { margin })
  }
  const facts = { names: namesOn(campaign, battle.sides[winner]) }
  return outcomes[winner] === 'crushing'
    ? say('result.crushing', facts)
    : say('result.winner', facts)
}
