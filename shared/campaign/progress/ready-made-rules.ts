/** The rules that the settings' tick boxes add. They are in the same vocabulary as a club's own. */

import { worded } from '../../core/wording'
import type { ClubRule } from '../model/club-rules'
import type { Settings } from '../model/settings'
import { EXPERIENCE, POINTS, SUPPLY } from '../model/tracks'

/** The underdog's bonus is named apart from other changes to a budget. */
export const UNDERDOG = 'underdog'

/** The id of the rule by which no loss lasts. It is the default, so it is not shown among the rules. */
export const RECOVER_ALL = 'recoverAll'

type Rules = Record<string, ClubRule>

export function readyMadeRules(settings: Settings): { id: string; rule: ClubRule }[] {
  const rules: Rules = {
    ...(settings.experience && experienceRules(settings)),
    ...recoveryRules(settings),
    ...(settings.supply && supplyRules(settings)),
    ...(settings.underdog && { [UNDERDOG]: underdogRule(settings) }),
  }
  return Object.entries(rules).map(([id, rule]) => ({ id, rule }))
}

function experienceRules({
  experienceStanding,
  experienceFeat,
  experienceBest,
  honourSteps,
}: Settings): Rules {
  const to = EXPERIENCE
  const honours = honourSteps
    .toSorted((a, b) => a - b)
    .map((value, at): [string, ClubRule] => [
      `honour${at}`,
      { on: 'veteran', if: { atLeast: { track: to, value } }, then: [{ roll: 'honours' }] },
    ])
  return {
    standing: { on: 'unit', if: { leftAtLeast: 50 }, then: [{ add: experienceStanding, to }] },
    feats: { on: 'unit', then: [{ add: experienceFeat, per: 'feat', to }] },
    best: {
      on: 'unit',
      if: { chosen: true, outcome: 'loss' },
      then: [{ add: experienceBest, to }],
    },
    scars: {
      on: 'unit',
      if: { destroyed: true },
      unless: { character: true },
      then: [{ roll: 'scars' }],
    },
    // A share of one model rounds to none, so the injuries table decides a character's fate.
    injuries: {
      on: 'unit',
      if: { destroyed: true, character: true },
      then: [{ recover: 100 }, { roll: 'injuries' }],
    },
    ...Object.fromEntries(honours),
  }
}

function recoveryRules({
  recovery,
  recoveryWin,
  recoveryDraw,
  recoveryLoss,
  recoveryTarget,
}: Settings): Rules {
  const share = (outcome: 'win' | 'draw' | 'loss', recover: number): ClubRule => ({
    on: 'unit',
    if: { outcome },
    then: [{ recover }],
  })
  switch (recovery) {
    case 'all':
      return { [RECOVER_ALL]: { on: 'unit', then: [{ recover: 100 }] } }
    case 'share':
      return {
        won: share('win', recoveryWin),
        drawn: share('draw', recoveryDraw),
        lost: share('loss', recoveryLoss),
      }
    case 'die':
      return { dice: { on: 'unit', then: [{ recoverOn: recoveryTarget }] } }
    case 'none':
      return {}
  }
}

function supplyRules({ supplyShare }: Settings): Rules {
  return {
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
}

function underdogRule({ underdogStep, underdogGap, underdogMost }: Settings): ClubRule {
  return {
    on: 'pairing',
    then: [{ budget: underdogStep, per: 'gap', of: POINTS, each: underdogGap, most: underdogMost }],
  }
}
