/** The rules that run in a round: those that the settings' tick boxes add, then the club's own. */

import { unique } from '../../core/lists'
import { memoized } from '../../core/memo'
import {
  clausesOf,
  type ClubRule,
  type ConditionName,
  type Conditions,
  type Trigger,
} from '../model/club-rules'
import { marksUnits } from '../model/parts-in-use'
import { ownRules, type Settings } from '../model/settings'
import { isWin, type Outcome } from '../results/verdict'
import { readyMadeRules } from './ready-made-rules'
import { makeReady, type ReadyRule } from './run-rule'

export const rulesInForce = memoized((settings: Settings): Record<Trigger, ReadyRule[]> => {
  const rules = [...readyMadeRules(settings), ...ownRules(settings)].map(({ id, rule }) =>
    makeReady(id, rule),
  )
  const on = (trigger: Trigger): ReadyRule[] => rules.filter(({ rule }) => rule.on === trigger)
  return {
    game: on('game'),
    round: on('round'),
    pairing: on('pairing'),
    unit: on('unit'),
    list: on('list'),
    veteran: on('veteran'),
    force: on('force'),
    region: on('region'),
    contact: on('contact'),
  }
})

/** A rule for those who have not played cannot run while they still might. */
export function waitsForTheRoundsEnd(rule: ClubRule): boolean {
  return clausesOf(rule).some(({ name, negated }) => name === 'played' && negated)
}

/** The tracks on which these rules compare a player with the opponent. */
export function tracksCompared(rules: ReadyRule[]): string[] {
  return unique(
    rules.flatMap(({ rule }) => [
      ...clausesOf(rule).flatMap((clause) => (clause.name === 'behind' ? clause.value.track : [])),
      ...rule.then.flatMap(({ per, of }) => (per === 'gap' && of ? of : [])),
    ]),
  )
}

export const FATE_COLUMNS = ['lost', 'destroyed', 'dice', 'feats', 'status', 'best'] as const
export type FateColumn = (typeof FATE_COLUMNS)[number]

/** What the rules read of a unit's fate, for the grid and the slip. An outcome narrows it to one side. */
export function fateColumns(settings: Settings, outcome?: Outcome): FateColumn[] {
  const mayApply = (wanted: Conditions['outcome']): boolean =>
    !outcome || !wanted || wanted === (isWin(outcome) ? 'win' : outcome)
  const rules = rulesInForce(settings)
    .unit.map(({ rule }) => rule)
    .filter((rule) => mayApply(rule.if?.outcome))
  const asks = (...names: ConditionName[]): boolean =>
    rules.flatMap(clausesOf).some(({ name }) => names.includes(name))
  const effects = rules.flatMap(({ then }) => then)
  const countsLosses = asks('leftAtLeast') || settings.recovery !== 'all' || !marksUnits(settings)
  const isRead: Record<FateColumn, boolean> = {
    status: asks('status') || settings.poolLimit > 0,
    lost: countsLosses,
    destroyed: asks('destroyed') && !countsLosses,
    dice: countsLosses && effects.some(({ recoverOn }) => recoverOn),
    feats: effects.some(({ per }) => per === 'feat'),
    best: asks('chosen'),
  }
  return FATE_COLUMNS.filter((column) => isRead[column])
}
