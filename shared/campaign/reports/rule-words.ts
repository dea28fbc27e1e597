/** The club's scale, tracks and rules in sentences. The editor and the printed rules both show these. */

import { inClauses, inSequence, say, type Message } from '../../core/message'
import { present } from '../../core/result'
import { asMessage } from '../../core/wording'
import { clausesOf, verbOf, type Clause, type ClubRule, type RuleEffect } from '../model/club-rules'
import type { Scale } from '../model/scale'
import type { Campaign } from '../model/schema'
import { POINTS, trackOf, type Track, type TrackTerms } from '../model/tracks'
import { scenarioOf } from '../scenarios/scenarios'

type WithNames = Pick<Campaign, 'tracks' | 'scenarios'>

/** "After each game, if won: add 2 to Gold." */
export function describeRule(campaign: WithNames, rule: ClubRule): Message {
  const [first, ...others] = rule.then.map((effect) => describeRuleEffect(campaign, effect))
  const clauses = clausesOf(rule).map((clause) => describeClause(campaign, clause))
  return say('rule.sentence', {
    when: inClauses(say(`rule.on.${rule.on}`), clauses),
    effects: inClauses(present(first), others),
  })
}

export function nameOfRule(campaign: WithNames, rule: ClubRule): Message {
  return rule.name ? asMessage(rule.name) : describeRule(campaign, rule)
}

function describeClause(campaign: WithNames, clause: Clause): Message {
  return say(clause.negated ? 'rule.unless' : 'rule.if', {
    condition: describeCondition(campaign, clause),
  })
}

function describeCondition(campaign: WithNames, { name, value }: Clause): Message {
  switch (name) {
    case 'outcome':
    case 'role':
      return say(`rule.is.${value}`)
    case 'row':
      return say('rule.is.row', { name: value })
    case 'scenario':
      return say('rule.is.scenario', { name: scenarioOf(campaign, value).name })
    case 'atLeast':
    case 'reached':
    case 'behind':
      return say(`rule.is.${name}`, {
        track: trackOf(campaign, value.track).name,
        value: value.value,
      })
    default:
      return say(`rule.is.${name}`)
  }
}

function describeRuleEffect(campaign: WithNames, effect: RuleEffect): Message {
  const { per, of = POINTS, to = POINTS, each = 1, most } = effect
  const verb = verbOf(effect)
  const amount = effect[verb] ?? 0
  const isLoss = amount < 0 && verb !== 'set'
  const size = isLoss ? -amount : amount
  let told = say(`rule.does.${verb}${isLoss ? 'Less' : ''}`, {
    amount: per === 'budget' ? say('rule.shareOfBudget', { share: size }) : size,
    track: trackOf(campaign, to).name,
  })
  if (per && per !== 'budget') {
    told = say(`rule.${each === 1 ? 'perOne' : 'per'}.${per}`, {
      effect: told,
      each,
      track: trackOf(campaign, of).name,
    })
  }
  return most === undefined ? told : say('rule.atMost', { effect: told, most })
}

/** The leads that a row takes, such as "151 to 450". */
export function describeRange({ by, rows }: Scale, at: number): Message {
  const { from, ratio } = present(rows[at])
  const next = rows.slice(at + 1).find((row) => row.ratio === undefined)?.from
  const isWhole = by === 'lead' && next !== undefined && Number.isInteger(next) && next > from
  const range =
    next === undefined
      ? say('scale.range.open', { from })
      : isWhole
        ? say('scale.range.closed', { from, to: next - 1 })
        : say('scale.range.under', { from, next })
  const lead = by === 'percent' ? say('scale.range.percent', { range }) : range
  return ratio === undefined ? lead : say('scale.range.ratio', { lead, ratio })
}

export function describeTrack({ name, of, start }: Track, terms: TrackTerms): Message {
  const { min, max, mostPerRound, reset, weight, weightPer, ranks = [] } = terms
  const figures = Object.entries({ start: start || undefined, min, max, mostPerRound })
  const [firstRank, ...otherRanks] = ranks.map((rank) => say('track.told.rank', rank))
  const worth = weightPer ? 'worthPer' : 'worth'
  return inSequence(say(`track.told.${of}`, { name }), [
    ...figures.flatMap(([term, value]) =>
      value === undefined ? [] : say(`track.told.${term}`, { value }),
    ),
    ...(reset ? [say('track.told.reset')] : []),
    weight
      ? say(`track.told.${weight < 0 ? `${worth}Less` : worth}`, {
          count: Math.abs(weight),
          per: weightPer ?? 1,
        })
      : say('track.told.unranked'),
    ...(firstRank ? [say('track.told.ranks', { ranks: inClauses(firstRank, otherRanks) })] : []),
  ])
}
