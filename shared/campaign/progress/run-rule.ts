/** Whether a rule applies on an occasion, and how much its effects come to. */

import { sum } from '../../core/lists'
import { memoized } from '../../core/memo'
import { plainText } from '../../core/names'
import { clamp, wholeTimes, withoutNoise } from '../../core/numbers'
import { isCalled } from '../../core/wording'
import { describedAs, type UnitKind } from '../../rosters/unit-kind'
import type { Role } from '../../rules/field'
import { growthOf, type ClubAction } from '../model/actions'
import type { Fate } from '../model/aftermath-facts'
import {
  amountIn,
  clausesOf,
  type Clause,
  type ClubRule,
  type RegionHolder,
  type RuleEffect,
  type RuleLike,
  type Threshold,
} from '../model/club-rules'
import { isDestroyed, type Status } from '../model/fate-status'
import type { Terrain } from '../model/ground'
import type { ScaleRow } from '../model/scale'
import type { Unit } from '../model/schema'
import { incomeAt, type Territory } from '../model/territory'
import { POINTS } from '../model/tracks'
import { isWin } from '../results/verdict'
import type { PlayedGame } from './games'
import { isOfKind } from './marks'
import type { HeldMark } from './unit-record'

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
  /** The marks of the unit, if there is one, and of the army. */
  marks?(): HeldMark[]
  /** A track's value as the occasion began. */
  valueAtFirst?(trackId: string): number
  unit?: Unit
  kindOfUnit?(): UnitKind
  status?: Status
  fate?: Fate
  grownBy?: number
  /** The total of the dice, for a row of a table. */
  rolled?: number
  /** How many forces the player has on the map. */
  forceCount?(): number
  place?: PlaceOccasion
}

/** What a rule can read of a region and, if it runs for one, of the force that stands there. */
export interface PlaceOccasion {
  terrain(): Terrain
  isHeldBy(holder: RegionHolder): boolean
  bordering(): boolean
  halted(): boolean
  inContact(): boolean
  /** The nearest depot that supplies the force. */
  depotId(): string | undefined
  /** How many friendly forces stand ready in the next regions. */
  support(): number
  unitIds: string[]
}

/** A rule in force, with its conditions made into one test. */
export interface ReadyRule {
  id: string
  rule: ClubRule
  applies: Test
}

type Test = (occasion: Occasion) => boolean

export function makeReady(id: string, rule: ClubRule): ReadyRule {
  const holds = conditionsTest(rule, id)
  return {
    id,
    rule,
    applies(occasion) {
      // A bye, a forfeit or a benched unit is no game played, so only a rule that names it runs for it.
      const outcome = occasion.game?.outcome
      if ((outcome === 'bye' || outcome === 'forfeit') && rule.if?.outcome !== outcome) return false
      return (occasion.status !== 'benched' || rule.if?.status === 'benched') && holds(occasion)
    },
  }
}

export function conditionsTest(rule: RuleLike, id = ''): Test {
  // A threshold is looked at first, so that it is seen to pass even when another condition fails.
  const clauses = clausesOf(rule).sort(
    (a, b) => Number(b.name === 'reached') - Number(a.name === 'reached'),
  )
  const tests = clauses.map((clause): Test => {
    const test = testOf(clause, `${id}/${String(clause.negated)}`)
    return clause.negated ? (occasion) => !test(occasion) : test
  })
  return (occasion) => {
    for (const test of tests) if (!test(occasion)) return false
    return true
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
    case 'mark':
      return (occasion) => occasion.marks?.().some((mark) => isOfKind(mark, value)) ?? false
    case 'leftAtLeast':
      return ({ fate }) => !fate || 100 * (fate.started - fate.lost) >= value * fate.started
    case 'destroyed':
      return ({ fate }) => fate !== undefined && isDestroyed(fate)
    case 'chosen':
      return ({ fate }) => fate?.best ?? false
    case 'kind':
      return (occasion) => [value].flat().some((kind) => kind === occasion.kindOfUnit?.())
    case 'keyword': {
      const words = ` ${plainText(value)} `
      return ({ unit }) => unit !== undefined && ` ${describedAs(unit)} `.includes(words)
    }
    case 'character':
    case 'general':
      return ({ unit }) => unit?.[name] ?? false
    case 'grewBy':
      return ({ grownBy = 0 }) => grownBy >= value
    case 'terrain':
      return ({ place }) => place?.terrain() === value
    case 'holder':
      return ({ place }) => place?.isHeldBy(value) ?? false
    case 'supplied':
      return ({ place }) => place?.depotId() !== undefined
    case 'bordering':
    case 'halted':
    case 'inContact':
      return ({ place }) => place?.[name]() ?? false
    default:
      return (occasion) => occasion[name] === value
  }
}

/** What an effect comes to. Whatever it counts by is counted in whole steps, rounded down. */
export function sizeOfEffect(effect: RuleEffect, occasion: Occasion): number {
  const { per, most = Infinity } = effect
  const amount = amountIn(effect) ?? 0
  if (!per) return clamp(amount, -most, most)
  const size =
    per === 'budget'
      ? wholeTimes(occasion.budget * amount, 100)
      : amount * stepsOf(effect, occasion)
  return clamp(withoutNoise(size), -most, most)
}

function stepsOf(effect: RuleEffect, occasion: Occasion): number {
  const { per, of = POINTS, each = 1 } = effect
  const steps = (count: number): number => wholeTimes(Math.max(count, 0), each)
  const passedBefore = per === 'gain' ? steps(occasion.valueAtFirst?.(of) ?? 0) : 0
  return Math.max(steps(countFor(effect, occasion)) - passedBefore, 0)
}

export function costOfAction({ cost }: ClubAction, occasion: Occasion): number {
  return cost
    ? clamp(cost.amount + sizeOfEffect(growthOf(cost), occasion), 0, cost.most ?? Infinity)
    : 0
}

function countFor({ per, of = POINTS, mark = '' }: RuleEffect, occasion: Occasion): number {
  if (per === 'track' || per === 'gain') return occasion.valueOf(of)
  if (per === 'feat') return occasion.fate?.feats ?? 0
  if (per === 'roll') return occasion.rolled ?? 0
  if (per === 'mark') return occasion.marks?.().filter((it) => isOfKind(it, mark)).length ?? 0
  if (per === 'gap') return occasion.gapOf?.(of) ?? 0
  if (per === 'force') return occasion.forceCount?.() ?? 0
  if (per === 'support') return occasion.place?.support() ?? 0
  const held = occasion.territories()
  return per === 'territory' ? held.length : sum(held.map((it) => incomeAt(it, occasion.round)))
}
