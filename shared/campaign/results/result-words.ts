/** A result and its verdict, in words. */

import { inClauses, say, type Message } from '../../core/message'
import { bySide, higherSide } from '../../core/pair'
import { asMessage } from '../../core/wording'
import { namesOn, type LocatedBattle } from '../model/lookup'
import type { Battle, BattleResult, Campaign } from '../model/schema'
import { settingsAt } from '../model/settings'
import { judge, type Judgement } from './verdict'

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
        : say(result.walkover ? 'result.walkover' : 'result.winner', {
            names: names[result.winner],
          })
    case 'forfeit':
      return say('result.forfeit', { names: names[result.by] })
    case 'double-forfeit':
      return say('result.doubleForfeit')
    case 'postponed':
      return say('result.postponed')
  }
}

/** A claim names any rout, which can turn a win into a draw and so must not be confirmed unseen. */
export function describeClaim(campaign: Campaign, battle: Battle, result: BattleResult): Message {
  const routed = result.kind === 'scores' ? (result.routed ?? []) : []
  const routs = routed.map((side) =>
    say('claim.routed', { names: namesOn(campaign, battle.sides[side]) }),
  )
  return inClauses(describeResult(campaign, battle, result), routs)
}

/** Who won, in words; undefined while there is no result. */
export function describeVerdict(
  campaign: Campaign,
  battle: Battle,
  round: number,
): Message | undefined {
  const { result } = battle
  const judgement = judge(campaign, battle, round)
  if (!result || !judgement) return result && describeResult(campaign, battle, result)
  const verdict =
    result.kind === 'scores'
      ? describeScores(campaign, { battle, number: round }, result, judgement)
      : describeResult(campaign, battle, result)
  const [first, second] = judgement.points
  return settingsAt(campaign, round).scale
    ? say('result.withPoints', { verdict, first, second })
    : verdict
}

function describeScores(
  campaign: Campaign,
  { battle, number }: Omit<LocatedBattle, 'round'>,
  { scores, routed }: Extract<BattleResult, { kind: 'scores' }>,
  { outcomes, row }: Judgement,
): Message {
  const { scale, marginToWin: margin } = settingsAt(campaign, number)
  const leader = higherSide(scores)
  if (leader === null) return say('result.draw')
  if (routed?.includes(leader)) return say('result.routedLeader')
  const names = namesOn(campaign, battle.sides[leader])
  if (scale && row) {
    return row.draw ? asMessage(row.name) : say('result.row', { row: row.name, names })
  }
  if (outcomes[leader] === 'draw') return say('result.tooClose', { margin })
  return outcomes[leader] === 'crushing'
    ? say('result.crushing', { names })
    : say('result.winner', { names })
}
