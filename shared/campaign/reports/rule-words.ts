/** The club's scale, tracks and rules in sentences. The editor and the printed rules both show these. */

import { inClauses, inSequence, type Message, say } from '../../core/message'
import { present } from '../../core/result'
import { asMessage } from '../../core/wording'
import { oddsOfTotals } from '../../dice/table-dice'
import { tableName } from '../armies/owed-rolls'
import { type ClubAction, type Cost, growthOf } from '../model/actions'
import {
  amountIn,
  clausesOf,
  verbOf,
  type Clause,
  type ClubRule,
  type MarkKind,
  type RuleContext,
  type RuleEffect,
  type RuleLike,
} from '../model/club-rules'
import { diceOf, type DiceTable, markOf, type TableRow } from '../model/dice-tables'
import type { Scale } from '../model/scale'
import type { Campaign } from '../model/schema'
import { isOfAPlayer, POINTS, trackOf, type Track, type TrackTerms } from '../model/tracks'
import { holdersPresent } from '../model/vocabulary'
import { describeEffect, shownMark } from '../progress/marks'
import { scenarioOf } from '../scenarios/scenarios'

type WithNames = Pick<Campaign, 'tracks' | 'scenarios' | 'settings'>

/** "After each game, if you win: add 2 to Gold." */
export function describeRule(campaign: WithNames, rule: ClubRule): Message {
  return describeRuleLike(campaign, say(`rule.on.${rule.on}`), rule, rule.on)
}

function describeRuleLike(
  campaign: WithNames,
  opening: Message,
  rule: RuleLike,
  context: RuleContext,
): Message {
  const when = inClauses(
    opening,
    clausesOf(rule).map((clause) => describeClause(campaign, clause, context)),
  )
  const effects = describeEffects(campaign, rule.then, context)
  return effects
    ? say('rule.sentence', { when, effects })
    : say('house.settingOnly', { setting: when })
}

export function describeEffects(
  campaign: WithNames,
  effects: RuleEffect[] = [],
  context?: RuleContext,
): Message | undefined {
  const [first, ...others] = effects.map((effect) => describeRuleEffect(campaign, effect, context))
  return first && inClauses(first, others)
}

export function describeAction(campaign: WithNames, action: ClubAction): Message {
  const { name, of, cost, text, marchOn } = action
  const opening = say(`deed.for.${of}`, { name })
  const priced = cost ? inClauses(opening, [describeCost(campaign, cost)]) : opening
  return inSequence(describeRuleLike(campaign, priced, action, `${of}Deed`), [
    ...(marchOn ? [say('deed.marchOn', { count: marchOn })] : []),
    ...(text ? [asMessage(text)] : []),
  ])
}

function describeCost(campaign: WithNames, cost: Cost): Message {
  const base = say('deed.costs', { amount: cost.amount, track: trackOf(campaign, cost.track).name })
  if (!cost.per) return base
  const grown = counted(campaign, growthOf(cost), say('deed.plus', { base, plus: cost.plus ?? 1 }))
  return cost.most === undefined ? grown : say('rule.atMost', { effect: grown, most: cost.most })
}

/** The marks of a table, or those of one name. */
export function describeKind(campaign: WithNames, kinds: MarkKind): Message {
  return eitherOf(
    [kinds].flat().map((kind) => {
      const name = tableName(campaign, kind)
      return name ? say('rule.marksOf', { name }) : say('rule.marksNamed', { name: kind })
    }),
  )
}

/** "D6 + Experience" */
export function describeDice(campaign: WithNames, { dice, plus }: DiceTable): Message {
  const thrown = dice.toUpperCase().replaceAll(' ', '')
  return plus
    ? say('diceTable.plusTrack', { dice: thrown, track: trackOf(campaign, plus).name })
    : asMessage(thrown)
}

function eitherOf([first, ...others]: Message[]): Message {
  return others.reduce((soFar, next) => say('app.either', { soFar, next }), present(first))
}

export function nameOfRule(campaign: WithNames, rule: ClubRule): Message {
  return rule.name ? asMessage(rule.name) : describeRule(campaign, rule)
}

function describeClause(campaign: WithNames, clause: Clause, context: RuleContext): Message {
  return say(clause.negated ? 'rule.unless' : 'rule.if', {
    condition: describeCondition(campaign, clause, context),
  })
}

function describeCondition(
  campaign: WithNames,
  { name, value }: Clause,
  context: RuleContext,
): Message {
  const holder = (isItsOwn: boolean): string => (isItsOwn ? 'rule.unitIs' : 'rule.is')
  const hasItsOwn = holdersPresent(context).length > 0
  switch (name) {
    case 'status':
    case 'outcome':
    case 'role':
      return say(`rule.is.${value}`)
    case 'terrain':
      return say('rule.is.terrain', { name: say(`ground.terrain.${value}`) })
    case 'holder':
      return say(`rule.is.holder.${value}`)
    case 'row':
      return say('rule.is.row', { name: value })
    case 'scenario':
      return say('rule.is.scenario', { name: scenarioOf(campaign, value).name })
    case 'atLeast':
    case 'reached':
    case 'behind': {
      const { name: track, of } = trackOf(campaign, value.track)
      return say(`${holder(hasItsOwn && !isOfAPlayer({ of }))}.${name}`, {
        track,
        value: value.value,
      })
    }
    case 'mark':
      return say(`${holder(hasItsOwn)}.mark`, { kind: describeKind(campaign, value) })
    case 'kind':
      return say('rule.is.kind', {
        kinds: eitherOf([value].flat().map((kind) => say(`rule.kinds.${kind}`))),
      })
    case 'leftAtLeast':
    case 'keyword':
    case 'grewBy':
      return say(`rule.is.${name}`, { value })
    default:
      return say(`rule.is.${name}`)
  }
}

function describeRuleEffect(
  campaign: WithNames,
  effect: RuleEffect,
  context?: RuleContext,
): Message {
  const { per, from, to = POINTS, most, roll, giveMark, removeMarks, recoverOn } = effect
  if (roll) {
    return say('rule.does.roll', {
      tables: eitherTable(campaign, [roll].flat()),
    })
  }
  if (giveMark) {
    return say(effect.onRegion ? 'rule.does.markRegion' : 'rule.does.giveMark', { name: giveMark })
  }
  if (removeMarks) {
    const kind = describeKind(campaign, removeMarks)
    return most === undefined
      ? say('rule.does.removeAll', { kind })
      : say('rule.does.removeSome', { kind, count: most })
  }
  const verb = verbOf(effect)
  const wording = from ? 'draw' : context === 'contact' ? `${verb}Now` : verb
  const amount = amountIn(effect) ?? recoverOn ?? 0
  const isLoss = amount < 0 && verb !== 'set'
  const size = isLoss ? -amount : amount
  const told = counted(
    campaign,
    effect,
    say(`rule.does.${wording}${isLoss && !from ? 'Less' : ''}`, {
      from: trackOf(campaign, from ?? to).name,
      count: size,
      amount: per === 'budget' ? say('rule.shareOfBudget', { share: size }) : size,
      track: trackOf(campaign, to).name,
    }),
  )
  return most === undefined ? told : say('rule.atMost', { effect: told, most })
}

function counted(
  campaign: WithNames,
  { per, of = POINTS, mark = '', each = 1 }: RuleEffect,
  effect: Message,
): Message {
  if (!per || per === 'budget') return effect
  const facts = {
    effect,
    each,
    track: trackOf(campaign, of).name,
    kind: describeKind(campaign, mark),
  }
  return say(`rule.${each === 1 ? 'perOne' : 'per'}.${per}`, facts)
}

/** The totals that give a row of a table, such as "6–8" or "15+". */
export function describeTotals(table: DiceTable, at: number): string {
  const [{ from }, next] = [present(table.rows[at]), table.rows[at + 1]]
  const totals = oddsOfTotals(diceOf(table)).map(({ outcome }) => outcome)
  const last = next ? next.from - 1 : table.plus ? Infinity : Math.max(from, ...totals)
  const to = table.plus ? last : Math.max(from, ...totals.filter((total) => total <= last))
  if (to === Infinity) return `${from}+`
  return to === from ? String(from) : `${from}–${to}`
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
  const [firstRank, ...otherRanks] = ranks.map(({ from, name: rank, characters }) =>
    say(characters ? 'track.told.characterRank' : 'track.told.rank', { from, name: rank }),
  )
  const worth = weightPer ? 'worthPer' : 'worth'
  return inSequence(say(`track.told.${of}`, { name }), [
    ...figures.flatMap(([term, value]) =>
      value === undefined ? [] : say(`track.told.${term}`, { value }),
    ),
    ...(reset ? [say('track.told.reset')] : []),
    ...(!isOfAPlayer({ of }) && !weight
      ? []
      : [
          weight
            ? say(`track.told.${weight < 0 ? `${worth}Less` : worth}`, {
                count: Math.abs(weight),
                per: weightPer ?? 1,
              })
            : say('track.told.unranked'),
        ]),
    ...(firstRank ? [say('track.told.ranks', { ranks: inClauses(firstRank, otherRanks) })] : []),
  ])
}

/** All that a row does, beside giving its text. */
export function describeRow(campaign: Campaign, row: TableRow): Message | undefined {
  const effect = row.mark && describeEffect(shownMark(campaign, markOf(row)))
  const [first, ...others] = [effect, describeEffects(campaign, row.then)].flatMap((it) => it || [])
  return first && inClauses(first, others)
}

export function eitherTable(campaign: WithNames, ids: string[]): Message {
  return eitherOf(ids.map((id) => asMessage(tableName(campaign, id) ?? '')))
}
