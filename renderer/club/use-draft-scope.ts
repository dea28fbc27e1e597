import type { RuleContext } from '../../shared/campaign/model/club-rules'
import { settingsAt } from '../../shared/campaign/model/settings'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'
import type { DraftScope } from './rule-drafts'

export function useDraftScope(round: () => number): (context: RuleContext) => DraftScope {
  const store = useCampaign()
  const words = useWords()
  return (context) => ({
    campaign: store.campaign,
    settings: settingsAt(store.campaign, round()),
    context,
    words,
  })
}
