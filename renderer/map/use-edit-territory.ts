import type { Command } from '../../shared/campaign/commands/perform'
import type { Territory } from '../../shared/campaign/model/territory'
import { useCampaign } from '../stores/campaign'

type Changes = Extract<Command, { type: 'editTerritory' }>['changes']

export function useEditTerritory(): (territory: Territory, changes: Changes) => Promise<boolean> {
  const store = useCampaign()
  return ({ id: territoryId }, changes) =>
    store.send({ type: 'editTerritory', territoryId, changes })
}
