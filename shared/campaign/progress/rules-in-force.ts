/** The rules that run in a round: those that the settings' tick boxes add, then the club's own. */

import { unique } from '../../core/lists'
import { memoized } from '../../core/memo'
import { worded } from '../../core/wording'
import { clausesOf, type ClubRule, type Trigger } from '../model/club-rules'
import { ownRules, type Settings } from '../model/settings'
import { POINTS, SUPPLY } from '../model/tracks'
import { makeReady, type ReadyRule } from './run-rule'

/** The underdog's bonus is named apart from other changes to a budget. */
export const UNDERDOG = 'underdog'

export function readyMadeRules(settings: Settings): { id: string; rule: ClubRule }[] {
  const { supplyShare, underdogStep, underdogGap, underdogMost } = settings
  const supply: Record<string, ClubRule> = {
    share: {
      name: worded('Share of the budget', 'Part du budget'),
      on: 'round',
      then: [{ add: supplyShare, per: 'budget', to: SUPPLY }],
    },
    income: {
      name: worded('Income of the territories', 'Revenu des territoires'),
      on: 'round',
      then: [{ add: 1, per: 'income', to: SUPPLY }],
    },
  }
  const underdog: ClubRule = {
    name: worded('Underdog bonus', 'Bonus du challenger'),
    on: 'pairing',
    then: [{ budget: underdogStep, per: 'gap', of: POINTS, each: underdogGap, most: underdogMost }],
  }
  const rules = {
    ...(settings.supply && supply),
    ...(settings.underdog && { [UNDERDOG]: underdog }),
  }
  return Object.entries(rules).map(([id, rule]) => ({ id, rule }))
}

export const rulesInForce = memoized((settings: Settings): Record<Trigger, ReadyRule[]> => {
  const rules = [...readyMadeRules(settings), ...ownRules(settings)].map(({ id, rule }) =>
    makeReady(id, rule),
  )
  const on = (trigger: Trigger): ReadyRule[] => rules.filter(({ rule }) => rule.on === trigger)
  return { game: on('game'), round: on('round'), pairing: on('pairing') }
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
