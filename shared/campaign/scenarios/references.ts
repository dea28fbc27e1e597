import { placedBattles } from '../model/lookup'
import type { Campaign } from '../model/schema'

/** The scenario of every battle, setting, territory and chapter. */
export function scenariosReferredTo(campaign: Campaign): string[] {
  const { settings, territories, story } = campaign
  const battles = placedBattles(campaign).map(({ battle }) => battle)
  return [...battles, ...settings.map(({ values }) => values), ...territories, ...story].flatMap(
    ({ scenario }) => scenario ?? [],
  )
}
