import { freshId } from '../../shared/core/lists'
import type { FactionVision, Vision } from '../../shared/rules/night/index-schema'
import { useCampaign } from '../stores/campaign'

export interface IndexEditing {
  amend: (faction: FactionVision, changes: Partial<FactionVision>) => Promise<boolean>
  /** Resolves to the new faction's id. */
  addFaction: (name: string, vision: Vision) => Promise<string>
}

export function useIndexEditing(): IndexEditing {
  const store = useCampaign()

  return {
    amend: (faction, changes) =>
      store.send({ type: 'saveFaction', faction: { ...faction, ...changes } }),
    async addFaction(name, vision) {
      const id = freshId('club-faction', store.campaign.visionIndex)
      await store.send({
        type: 'saveFaction',
        faction: { id, en: name, fr: name, default: vision },
      })
      return id
    },
  }
}
