import type { FactionVision, Vision } from '../../shared/rules/night/index-schema'
import { useCampaign } from '../stores/campaign'

export interface IndexEditing {
  amend: (faction: FactionVision, changes: Partial<FactionVision>) => Promise<boolean>
  /** Resolves to the new faction's id. */
  addFaction: (name: string, vision: Vision) => Promise<string>
}

export function useIndexEditing(): IndexEditing {
  const store = useCampaign()

  function freshId(): string {
    const taken = store.campaign.visionIndex.map(({ id }) => id)
    let number = 1
    while (taken.includes(`club-faction-${number}`)) number += 1
    return `club-faction-${number}`
  }

  return {
    amend: (faction, changes) =>
      store.send({ type: 'saveFaction', faction: { ...faction, ...changes } }),
    async addFaction(name, vision) {
      const id = freshId()
      await store.send({
        type: 'saveFaction',
        faction: { id, en: name, fr: name, default: vision },
      })
      return id
    },
  }
}
