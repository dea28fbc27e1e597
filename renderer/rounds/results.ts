import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import { findBattle, isSettled, type LocatedBattle } from '../../shared/campaign/model/lookup'
import type { BattleResult } from '../../shared/campaign/model/schema'
import { impactOf, type Impact } from '../../shared/campaign/reports/impact'
import { useCampaign } from '../stores/campaign'

export interface Correction extends LocatedBattle {
  /** With none, the battle's is cleared. */
  result: BattleResult | undefined
  impact: Impact
}

/** Enters results. One that rewrites the past first shows what it will change. */
export const useResults = defineStore('results', () => {
  const store = useCampaign()
  const pending = shallowRef<Correction>()

  function save(battleId: string, result: BattleResult | undefined): Promise<boolean> {
    return store.send(
      result ? { type: 'recordResult', battleId, result } : { type: 'clearResult', battleId },
    )
  }

  function enter(battleId: string, result: BattleResult | undefined): void {
    const found = findBattle(store.campaign, battleId)
    pending.value = found.ok ? correctionOf(found.value, result) : undefined
    if (!pending.value) void save(battleId, result)
  }

  function correctionOf(
    located: LocatedBattle,
    result: BattleResult | undefined,
  ): Correction | undefined {
    const [isOld, hadResult] = [
      located.number < store.campaign.rounds.length,
      isSettled(located.battle),
    ]
    if (!isOld && !hadResult) return undefined
    const impact = impactOf(store.campaign, located, result)
    return (isOld && hadResult) || impact.misfits.length > 0
      ? { ...located, result, impact }
      : undefined
  }

  async function confirm(): Promise<void> {
    if (pending.value) await save(pending.value.battle.id, pending.value.result)
    pending.value = undefined
  }

  return { pending, enter, confirm }
})
