import type { Battle } from '../campaign/schema'
import type { Words } from '../locales/words'

/** "Encounter, at night" */
export function battleTitle({ scenario, conditions = [] }: Battle, { t }: Words): string {
  return [t(`scenario.${scenario}.name`), ...conditions.map((each) => t(`condition.${each}`))].join(
    ', ',
  )
}
