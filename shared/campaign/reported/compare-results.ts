import { isSameJson } from '../../core/json'
import { bySide, higherSide, opposite } from '../../core/pair'
import type { ReportedPlayer, ReportedResult } from '../commands/reported'
import { playerIdsOn } from '../model/lookup'
import type { Battle, BattleResult } from '../model/schema'

/** Compares a reported result with another, whichever side each names first. */
export function turned(result: ReportedResult): ReportedResult {
  if (result.kind === 'scores') {
    return { ...result, scores: bySide((side) => result.scores[opposite(side)]) }
  }
  return { ...result, winner: result.winner === null ? null : opposite(result.winner) }
}

/** Whether `told` adds nothing to `known`. To say who won agrees with scores that show it. */
export function agreesWith(told: ReportedResult, known: BattleResult | undefined): boolean {
  if (known?.kind === 'winner') return told.kind === 'winner' && told.winner === known.winner
  if (known?.kind !== 'scores') return false
  return told.kind === 'scores'
    ? isSameJson(told.scores, known.scores)
    : told.winner === higherSide(known.scores)
}

/** A result that names `first` first, in the order of a battle's sides. */
export function facing(
  result: ReportedResult,
  first: ReportedPlayer[],
  battle: Battle,
): ReportedResult {
  return playerIdsOn(battle.sides[0]).some((id) => first.includes(id)) ? result : turned(result)
}
