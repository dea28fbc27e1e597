import { computed, inject, provide, ref, type ComputedRef, type InjectionKey, type Ref } from 'vue'
import { firstOpenRound } from '../../shared/campaign/model/state-of-play'
import { settingsAt, type PlainSettings, type Settings } from '../../shared/campaign/model/settings'
import { present } from '../../shared/core/result'
import { useCampaign } from '../stores/campaign'

export interface RoundSettings {
  fromRound: Ref<number>
  settings: ComputedRef<Settings>
  change: (values: PlainSettings) => Promise<boolean>
}

const ROUND_SETTINGS: InjectionKey<RoundSettings> = Symbol('round settings')

/**
 * The settings of a chosen round, at first the earliest whose change rewrites no result. The page's
 * `OptionRow`s edit the same round.
 */
export function provideRoundSettings(): RoundSettings {
  const store = useCampaign()
  const fromRound = ref(firstOpenRound(store.campaign))
  const roundSettings: RoundSettings = {
    fromRound,
    settings: computed(() => settingsAt(store.campaign, fromRound.value)),
    change: (values) => store.send({ type: 'changeSettings', fromRound: fromRound.value, values }),
  }
  provide(ROUND_SETTINGS, roundSettings)
  return roundSettings
}

export function useRoundSettings(): RoundSettings {
  return present(inject(ROUND_SETTINGS))
}
