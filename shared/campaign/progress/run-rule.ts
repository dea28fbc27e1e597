/** Whether a rule applies on an occasion, and how much its effects come to. */

import { sum } from '../../core/lists'
import { memoized } from '../../core/memo'
import { clamp, wholeTimes, withoutNoise } from '../../core/numbers'
import { isCalled } from '../../core/wording'
import type { Role } from '../../rules/field'
import {
  clausesOf,
  type Clause,
  type ClubRule,
  type RuleEffect,
  type Threshold,
} from '../model/club-rules'
import type { ScaleRow } from '../model/scale'
import { incomeAt, type Territory } from '../model/territory'
import { POINTS } from '../model/tracks'
import { isWin } from '../results/verdict'
import type { PlayedGame } from './games'

/** What a rule can read about the player for whom it runs. */
export interface Occasion {
  round: number
  /** The round's budget. */
  budget: number
  valueOf(trackId: string): number
  territories(): Territory[]
  /** By how much the opponents lead on a track. */
  gapOf?(trackId: string): number
  /** Whether the track has just risen to the value. Each rule asks once on each occasion. */
  hasReached?(threshold: Threshold, key: string): boolean
  game?: Pick<PlayedGame, 'outcome' | 'row'>
  scenario?: string
  role?: Role
  newOpponent?: boolean
  allied?: boolean
  guest?: boolean
  played?: boolean
}

/** A rule in force, with its conditions made into one test. */
export interface ReadyRule {
  id: string
  rule: ClubRule
  applies(occasion: Occasion): boolean
}

type Test = (occasion: Occasion) => boolean

export function makeReady(id: string, rule: ClubRule): ReadyRule {
  // A threshold is looked at first, so that it is seen to pass even when another condition fails.
  const clauses = clausesOf(rule).sort(
    (a, b) => Number(b.name === 'reached') - Number(a.name === 'reached'),
  )
  const tests = clauses.map((clause): Test => {
    const test = testOf(clause, `${id}/${String(clause.negated)}`)
    return clause.negated ? (occasion) => !test(occasion) : test
  })
  return {
    id,
    rule,
    applies(occasion) {
      // A bye or a forfeit is no game played, so only a rule that names it runs for it.
      const outcome = occasion.game?.outcome
      if ((outcome === 'bye' || outcome === 'forfeit') && rule.if?.outcome !== outcome) return false
      for (const test of tests) if (!test(occasion)) return false
      return true
    },
  }
}

function testOf({ name, value }: Clause, key: string): Test {
  switch (name) {
    case 'outcome':
      return ({ game }) => (value === 'win' ? isWin(game?.outcome) : game?.outcome === value)
    case 'row': {
      const isThatRow = memoized((row: ScaleRow) => isCalled(row.name, value))
      return ({ game }) => game?.row !== undefined && isThatRow(game.row)
    }
    case 'atLeast':
      return (occasion) => occasion.valueOf(value.track) >= value.value
    case 'behind':
      return (occasion) => (occasion.gapOf?.(value.track) ?? 0) >= value.value
    case 'reached':
      return (occasion) => occasion.hasReached?.(value, key) ?? false
    default:
      return (occasion) => occasion[name] === value
  }
}

/** What an effect comes to. Whatever it counts by is counted in whole steps, rounded down. */
export function sizeOfEffect(effect: RuleEffect, occasion: Occasion): number {
  const { per, each = 1, most = Infinity } = effect
  const amount = effect.add ?? effect.set ?? effect.budget ?? 0
  if (!per) return clamp(amount, -most, most)
  const size =
    per === 'budget'
      ? wholeTimes(occasion.budget * amount, 100)
      : amount * wholeTimes(Math.max(countFor(effect, occasion), 0), each)
  return clamp(withoutNoise(size), -most, most)
}

function countFor({ per, of = POINTS }: RuleEffect, occasion: Occasion): number {
  if (per === 'track') return occasion.valueOf(of)
  if (per === 'gap') return occasion.gapOf?.(of) ?? 0
  const held = occasion.territories()
  return per === 'territory' ? held.length : sum(held.map((it) => incomeAt(it, occasion.round)))
}
