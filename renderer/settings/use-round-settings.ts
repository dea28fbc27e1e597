import { computed, ref, type ComputedRef, type Ref } from 'vue'
import { firstOpenRound } from '../../shared/campaign/model/lookup'
import { settingsAt, type PlainSettings, type Settings } from '../../shared/campaign/model/settings'
import { useCampaign } from '../stores/campaign'

export interface RoundSettings {
  fromRound: Ref<number>
  settings: ComputedRef<Settings>
  change: (values: PlainSettings) => Promise<boolean>
}

/** The settings of a chosen round, at first the earliest whose change rewrites no result. */
export function useRoundSettings(): RoundSettings {
  const store = useCampaign()
  const fromRound = ref(firstOpenRound(store.campaign))
  return {
    fromRound,
    settings: computed(() => settingsAt(store.campaign, fromRound.value)),
    change: (values) => store.send({ type: 'changeSettings', fromRound: fromRound.value, values }),
  }
}
