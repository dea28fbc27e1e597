/** Scores a simulated game on the campaign's scale, with the rules that a simulation can follow. */

import { sum } from '../../core/lists'
import { memoized } from '../../core/memo'
import { say, type Message } from '../../core/message'
import { SIDES } from '../../core/pair'
import { present } from '../../core/result'
import { clausesOf, tracksNamedBy, type ClubRule } from '../model/club-rules'
import { roundInForce } from '../model/state-of-play'
import type { Campaign } from '../model/schema'
import { ownRules, settingsAt, termsOf, type Settings } from '../model/settings'
import { POINTS, tracksInUse } from '../model/tracks'
import type { PlayedGame } from '../progress/games'
import { rulesInForce } from '../progress/rules-in-force'
import { sizeOfEffect, type Occasion } from '../progress/run-rule'
import { describeRule } from '../reports/rule-words'
import { levelRow, rowFor, scaleOf } from '../results/scales'
import { isWin, onRow, type Judgement } from '../results/verdict'
import type { RoundToPlay } from './forecast-start'
import type { Clash } from './model'

/** A made-up lead means nothing to the usual scale, which only needs to know who won and how well. */
export function judgeClash(
  { outcomes, scores }: Clash,
  settings: Settings,
  budget: number,
): Judgement {
  const scale = scaleOf(settings)
  const leader = SIDES.find((side) => isWin(outcomes[side]))
  if (leader === undefined) return onRow(levelRow(scale), 0)
  if (settings.scale) return onRow(rowFor(scale, scores, budget), leader)
  return onRow(present(scale.rows[outcomes[leader] === 'crushing' ? 2 : 1]), leader)
}

/** The most and the least that one game can give, before its rules. */
export function rangeOfPoints(settings: Settings): { least: number; most: number } {
  const { rows } = scaleOf(settings)
  return {
    least: Math.min(...rows.map(({ points }) => points[1])),
    most: Math.max(settings.byePoints, ...rows.map(({ points }) => points[0])),
  }
}

/** A simulation follows points by the result, and budgets by the gap in points. */
function canFollow(rule: ClubRule): boolean {
  const clauses = clausesOf(rule)
  if (rule.on === 'pairing') {
    return (
      tracksNamedBy(rule).every((id) => id === POINTS) &&
      rule.then.every(({ per }) => per !== 'territory')
    )
  }
  return (
    rule.on === 'game' &&
    clauses.every(({ name }) =>
      ['outcome', 'row', 'newOpponent', 'allied', 'guest'].includes(name),
    ) &&
    rule.then.every(({ add, to, per }) => add !== undefined && to === POINTS && !per)
  )
}

/** The settings with only the rules that a simulation follows. */
export const followedSettings = memoized((settings: Settings): Settings => {
  const followed = ownRules(settings).filter(({ rule }) => canFollow(rule))
  return { ...settings, rules: Object.fromEntries(followed.map(({ id, rule }) => [id, rule])) }
})

export function simulatedOccasion(round: RoundToPlay, points: number, gap: number): Occasion {
  return {
    round: round.number,
    budget: round.budget,
    valueOf: () => points,
    gapOf: () => gap,
    territories: () => [],
  }
}

export function bonusFor(round: RoundToPlay, game: PlayedGame): number {
  const rules = rulesInForce(followedSettings(round.settings)).game
  if (rules.length === 0) return 0
  const occasion = { ...simulatedOccasion(round, 0, 0), game, newOpponent: true }
  const effects = rules.flatMap((ready) => (ready.applies(occasion) ? ready.rule.then : []))
  return sum(effects.map((effect) => sizeOfEffect(effect, occasion)))
}

/** What the campaign's own rules hold that the forecast does not simulate. */
export function leftOutOfForecast(campaign: Campaign): Message[] {
  const settings = settingsAt(campaign, roundInForce(campaign))
  const weighted = tracksInUse(campaign).filter(({ id }) => termsOf(settings, id).weight)
  return [
    ...(settings.pairing === 'free' ? [say('forecast.leftOut.free')] : []),
    ...(settings.orders || settings.regionsScore ? [say('forecast.leftOut.map')] : []),
    ...weighted.map(({ name }) => say('forecast.leftOut.track', { name })),
    ...ownRules(settings).flatMap(({ rule }) =>
      canFollow(rule) ? [] : say('forecast.leftOut.rule', { rule: describeRule(campaign, rule) }),
    ),
  ]
}
