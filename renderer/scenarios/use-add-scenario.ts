import type { ScenarioDraft } from '../../shared/campaign/model/custom-scenarios'
import { useCampaign } from '../stores/campaign'
import { useView } from '../stores/view'

/** Adds a scenario to the library, and opens it in the editor. */
export function useAddScenario(): (scenario: ScenarioDraft) => Promise<void> {
  const [store, view] = [useCampaign(), useView()]
  return async (scenario) => {
    if (await store.send({ type: 'addScenario', scenario })) {
      view.scenarioId = store.campaign.scenarios.at(-1)?.id
    }
  }
}
