/** What the rule editor's menus start from, and how a rule follows a change of menu. */

import {
  type Clause,
  clausesOf,
  type ClubRule,
  type ConditionName,
  type Conditions,
  type CountedBy,
  countsATrack,
  type RuleContext,
  type RuleEffect,
  type RuleLike,
  type Verb,
  verbOf,
  withClauses,
} from '../../shared/campaign/model/club-rules'
import { ORDINARY } from '../../shared/campaign/model/custom-scenarios'
import { everyTrack } from '../../shared/campaign/model/parts-in-use'
import type { Campaign } from '../../shared/campaign/model/schema'
import { type Settings, tablesInUse } from '../../shared/campaign/model/settings'
import {
  isOnTheMap,
  POINTS,
  type Track,
  type TrackHolder,
} from '../../shared/campaign/model/tracks'
import { holdersPresent, VOCABULARY } from '../../shared/campaign/model/vocabulary'
import { isWithinReach } from '../../shared/campaign/progress/rule-names'
import { scaleOf } from '../../shared/campaign/results/scales'
import { withoutUndefined } from '../../shared/core/json'
import { present } from '../../shared/core/result'
import type { Words } from '../../shared/locales/words'

export const NEW_RULE: ClubRule = {
  on: 'game',
  if: { outcome: 'win' },
  then: [{ add: 1, to: POINTS }],
}

/** Where a rule is being written, and so what its menus can offer. */
export interface DraftScope {
  campaign: Campaign
  settings: Settings
  context: RuleContext
  words: Words
  /** The table whose row it is, which may not lead back to itself. */
  ownTable?: string
}

/** A game's rules can read a unit's track, as its sum over the force, but cannot change it. */
export function tracksOffered({ campaign, context }: DraftScope, use: 'read' | 'change'): string[] {
  const isASum = ({ of }: Track): boolean => of === 'unit' && use === 'read' && context === 'game'
  const tracks = everyTrack(campaign).filter(
    (track) => isWithinReach(track, context) || isASum(track),
  )
  const isLikely = ({ of }: Track): number => Number(of === holdersPresent(context)[0])
  return tracks.toSorted((a, b) => isLikely(b) - isLikely(a)).map(({ id }) => id)
}

export function tablesOffered({ settings, context }: DraftScope): string[] {
  return tablesInUse(settings).flatMap(({ id, table }) => (isWithinReach(table, context) ? id : []))
}

/** A campaign without a map is offered nothing that needs one. */
export function holdersOffered<Holder extends TrackHolder>(
  { map }: Campaign,
  holders: readonly Holder[],
  chosen: Holder,
): Holder[] {
  return holders.filter((of) => map !== undefined || !isOnTheMap(of) || of === chosen)
}

export function tablesToRollOn(scope: DraftScope): string[] {
  return tablesOffered(scope).filter((id) => id !== scope.ownTable)
}

export function verbsOffered(scope: DraftScope): Verb[] {
  return VOCABULARY[scope.context].verbs.filter(
    (verb) =>
      (verb !== 'roll' || tablesToRollOn(scope).length > 0) && (verb !== 'take' || !scope.ownTable),
  )
}

function firstTrack(scope: DraftScope): string {
  return tracksOffered(scope, 'change')[0] ?? POINTS
}

function firstMarkKind(scope: DraftScope): string {
  return tablesOffered(scope)[0] ?? scope.words.t('rule.menu.newMark')
}

export function blankClause(name: ConditionName, scope: DraftScope): Clause {
  const { t, text } = scope.words
  const threshold = { track: firstTrack(scope), value: 1 }
  const values: Conditions = {
    ...{ outcome: 'win', role: 'attacker', scenario: ORDINARY, status: 'fought', kind: 'infantry' },
    ...{ atLeast: threshold, reached: threshold, behind: threshold, leftAtLeast: 50, grewBy: 1 },
    row: text(present(scaleOf(scope.settings).rows.at(-1)).name),
    ...{ terrain: 'mountain', holder: 'own' },
    mark: firstMarkKind(scope),
    keyword: t('rule.menu.newKeyword'),
  }
  return present(clausesOf({ if: { [name]: values[name] ?? true }, then: [] })[0])
}

export function withVerb(effect: RuleEffect, verb: Verb, scope: DraftScope): RuleEffect {
  const { per, of, mark, each, most, to = firstTrack(scope) } = effect
  const counting = per && { per, of, mark, each, most }
  const amount = effect.add ?? effect.set ?? effect.budget ?? 1
  const effects: Record<Verb, RuleEffect> = {
    add: { add: amount, to, ...counting },
    set: { set: amount, to, ...counting },
    budget: { budget: Math.round(amount), ...counting },
    budgetPoints: { budgetPoints: 100, ...counting },
    take: { take: true },
    recover: { recover: 50 },
    recoverOn: { recoverOn: 4 },
    lose: { lose: 1 },
    miss: { miss: 1 },
    die: { die: true },
    roll: { roll: tablesToRollOn(scope)[0] },
    giveMark: { giveMark: scope.words.t('rule.menu.newMark') },
    removeMarks: { removeMarks: firstMarkKind(scope) },
  }
  return withoutUndefined(effects[verb])
}

export function blankEffect(scope: DraftScope): RuleEffect {
  return withVerb({}, present(verbsOffered(scope)[0]), scope)
}

/** The part of an effect or of a cost that says what its amount is given for. */
export type Counting = Pick<RuleEffect, 'per' | 'of' | 'mark' | 'each' | 'most'>

export function countedBy<Counted extends Counting>(
  counted: Counted,
  per: CountedBy | undefined,
  scope: DraftScope,
): Counted {
  return withoutUndefined({
    ...counted,
    per,
    of: countsATrack({ per }) ? (counted.of ?? firstTrack(scope)) : undefined,
    mark: per === 'mark' ? (counted.mark ?? firstMarkKind(scope)) : undefined,
    each: per && per !== 'budget' ? counted.each : undefined,
    most: per && counted.most,
  })
}

export function countingIn<Counted extends Counting>(counted: Counted, scope: DraftScope): Counted {
  const isKnown = !counted.per || VOCABULARY[scope.context].countedBy.includes(counted.per)
  return isKnown ? counted : countedBy(counted, undefined, scope)
}

/** Keeps what still makes sense on a new occasion. */
export function fittedTo<Rule extends RuleLike>(rule: Rule, scope: DraftScope): Rule {
  const { verbs, conditions } = VOCABULARY[scope.context]
  const hasAForce = holdersPresent(scope.context).includes('force')
  const kept = (effect: RuleEffect): RuleEffect =>
    hasAForce ? effect : withoutUndefined({ ...effect, from: undefined, onRegion: undefined })
  const then = rule.then.map((effect) =>
    countingIn(
      verbs.includes(verbOf(effect)) ? kept(effect) : withVerb(effect, present(verbs[0]), scope),
      scope,
    ),
  )
  return withClauses(
    { ...rule, then },
    clausesOf(rule).filter(({ name }) => conditions.includes(name)),
  )
}
