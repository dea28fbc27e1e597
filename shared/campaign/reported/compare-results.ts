/** Compares a reported result with another, whichever side each names first. */
import { isSameJson } from '../../core/json'
import { bySide, higherSide, opposite } from '../../core/pair'
import type { ReportedResult } from '../commands/reported'
import type { BattleResult } from '../model/schema'

function turned(result: ReportedResult): ReportedResult {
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

/** A result that names the side `first` first, turned if need be so that it starts with `wanted`. */
export function facing(result: ReportedResult, first: string[], wanted: string[]): ReportedResult {
  return wanted.some((id) => first.includes(id)) ? result : turned(result)
}
