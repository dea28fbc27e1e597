import type { Fixture } from '../../shared/campaign/phones/hall'
import type { Words } from '../../shared/locales/translator'

/** "Encounter + Night fighting" */
export function titleOf({ scenario, conditions }: Fixture, { t, tell }: Words): string {
  return [tell(scenario), ...conditions.map((each) => t(`ruleSet.${each}.name`))].join(' + ')
}
