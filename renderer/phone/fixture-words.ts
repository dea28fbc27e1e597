import { isSettled } from '../../shared/campaign/model/state-of-play'
import type { Fixture, Hall } from '../../shared/campaign/phones/hall'
import type { Words } from '../../shared/locales/translator'

/** "Encounter + Night fighting" */
export function titleOf({ scenario, conditions }: Fixture, { t, tell }: Words): string {
  return [tell(scenario), ...conditions.map((each) => t(`ruleSet.${each}.name`))].join(' + ')
}

/** What to say of the standings in mid-round, when their order may yet change. */
export function midRoundTitleOf({ round, fixtures }: Hall, { t }: Words): string | undefined {
  const done = fixtures.filter(isSettled).length
  return done > 0 && done < fixtures.length
    ? t('pack.standingsDuring', { round, done, total: fixtures.length })
    : undefined
}
