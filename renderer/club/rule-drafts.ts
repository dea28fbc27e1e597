/** What the rule editor's menus start from, and how a rule follows a change of menu. */

import {
  clausesOf,
  countsATrack,
  verbOf,
  VOCABULARY,
  withClauses,
  type Clause,
  type ClubRule,
  type ConditionName,
  type CountedBy,
  type RuleEffect,
  type Trigger,
  type Verb,
} from '../../shared/campaign/model/club-rules'
import { ORDINARY } from '../../shared/campaign/model/custom-scenarios'
import type { Scale } from '../../shared/campaign/model/scale'
import { POINTS } from '../../shared/campaign/model/tracks'
import { withoutUndefined } from '../../shared/core/json'
import type { Language } from '../../shared/core/language'
import { present } from '../../shared/core/result'
import { textIn } from '../../shared/core/wording'

export function blankClause(name: ConditionName, { rows }: Scale, language: Language): Clause {
  const negated = false
  switch (name) {
    case 'outcome':
      return { name, negated, value: 'win' }
    case 'row':
      return { name, negated, value: textIn(language, present(rows.at(-1)).name) }
    case 'role':
      return { name, negated, value: 'attacker' }
    case 'scenario':
      return { name, negated, value: ORDINARY }
    case 'atLeast':
    case 'reached':
    case 'behind':
      return { name, negated, value: { track: POINTS, value: 1 } }
    default:
      return { name, negated, value: true }
  }
}

export function withVerb(effect: RuleEffect, verb: Verb): RuleEffect {
  const { per, of, each, most, to = POINTS } = effect
  const amount = effect[verbOf(effect)] ?? 1
  const act = verb === 'budget' ? { budget: Math.round(amount) } : { [verb]: amount, to }
  return withoutUndefined({ ...act, per, of, each, most })
}

export function countedBy(effect: RuleEffect, per: CountedBy | undefined): RuleEffect {
  return withoutUndefined({
    ...effect,
    per,
    of: countsATrack({ per }) ? (effect.of ?? POINTS) : undefined,
    each: per && per !== 'budget' ? effect.each : undefined,
    most: per && effect.most,
  })
}

/** Keeps what still makes sense on the new occasion. */
export function withTrigger(rule: ClubRule, on: Trigger): ClubRule {
  const words = VOCABULARY[on]
  const then = rule.then.map((effect) => {
    const acting = words.verbs.includes(verbOf(effect))
      ? effect
      : withVerb(effect, present(words.verbs[0]))
    return effect.per && !words.countedBy.includes(effect.per)
      ? countedBy(acting, undefined)
      : acting
  })
  return withClauses(
    { ...rule, on, then },
    clausesOf(rule).filter(({ name }) => words.conditions.includes(name)),
  )
}
