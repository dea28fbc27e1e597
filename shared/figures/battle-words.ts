import type { Battle, Campaign, Side } from '../campaign/model/schema'
import { scenarioOf } from '../campaign/scenarios/scenarios'
import { say, signedFigure } from '../core/message'
import type { Words } from '../locales/words'

/** "Encounter + Night fighting" */
export function battleTitle(
  campaign: Campaign,
  { scenario, conditions = [] }: Battle,
  { t, tell }: Words,
): string {
  return [
    tell(scenarioOf(campaign, scenario).name),
    ...conditions.map((each) => t(`ruleSet.${each}.name`)),
  ].join(' + ')
}

/** "2100 pts (underdog +5 %)" */
export function budgetOf(
  { budget, extras = {}, forces, plus, byHand }: Side,
  { t, tell, signed }: Words,
): string {
  const why = [
    ...(forces && !byHand && (forces.why.length > 1 || forces.ids.length > 1) ? forces.why : []),
    ...(plus ? [say('turn.bonus', { name: say('turn.aRule'), change: signedFigure(plus) })] : []),
    ...Object.entries(extras).map(([kind, percent]) =>
      say(`seating.extra.${kind}`, { percent: signed(percent) }),
    ),
  ].map(tell)
  return t('count.points', { count: budget }) + (why.length > 0 ? ` (${why.join(', ')})` : '')
}

/** Why a battle has its scenario, and its night. */
export function whyThisScenario(
  { choice, nightfall, conditions }: Battle,
  { t, tell }: Words,
): string {
  const night =
    nightfall && conditions?.includes('night') ? t('choosing.why.night', { chance: nightfall }) : ''
  return `${choice?.reason ? tell(choice.reason) : ''} ${night}`.trim()
}
