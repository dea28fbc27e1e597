import type { Battle } from '../campaign/schema'
import type { Words } from '../locales/words'

/** "Encounter + Night fighting" */
export function battleTitle({ scenario, conditions = [] }: Battle, { t }: Words): string {
  return [
    t(`scenario.${scenario}.name`),
    ...conditions.map((each) => t(`ruleSet.${each}.name`)),
  ].join(' + ')
}
