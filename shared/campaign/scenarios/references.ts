import { scenariosNamedBy } from '../model/club-rules'
import { placedBattles } from '../model/lookup'
import type { Campaign } from '../model/schema'
import { everyRule } from '../model/settings'

/** The scenario of every battle, setting, territory and chapter. */
export function scenariosToPlay(campaign: Campaign): string[] {
  const { settings, territories, story } = campaign
  const battles = placedBattles(campaign).map(({ battle }) => battle)
  return [...battles, ...settings.map(({ values }) => values), ...territories, ...story].flatMap(
    ({ scenario }) => scenario ?? [],
  )
}

/** The scenarios that the campaign cannot do without. */
export function scenariosReferredTo(campaign: Campaign): string[] {
  return [...scenariosToPlay(campaign), ...everyRule(campaign).flatMap(scenariosNamedBy)]
}
