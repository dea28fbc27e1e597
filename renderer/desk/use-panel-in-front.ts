import { ref, watch, type ComputedRef, type Ref } from 'vue'
import type { RefereedBattle } from '../../shared/battle/battle'
import type { Condition } from '../../shared/battle/rule-sets'

/**
 * The condition whose panel is in front of the scenario's. One that holds play up comes forward.
 * The morale tracks make way for the scenario's own steps between turns, and then come back.
 */
export function usePanelInFront(
  refereed: ComputedRef<RefereedBattle>,
  conditions: Condition[],
  endTurn: string,
): Ref<Condition | undefined> {
  const inFront = ref<Condition>()
  let tracksWait = conditions.includes('morale')
  watch(
    [() => refereed.value.heldUpBy, () => refereed.value.plan(endTurn, {}).ok],
    ([heldUpBy, turnIsOpen], [wasHeldUpBy]) => {
      // The tracks stay after a test, since play goes on there. Any other panel gives way again.
      if (wasHeldUpBy && wasHeldUpBy !== 'morale' && inFront.value === wasHeldUpBy) {
        inFront.value = undefined
        tracksWait = conditions.includes('morale')
      }
      if (turnIsOpen) {
        if (tracksWait) inFront.value = 'morale'
        tracksWait = false
      } else if (heldUpBy !== 'morale' && inFront.value === 'morale') {
        tracksWait = true
        inFront.value = undefined
      }
      inFront.value = heldUpBy ?? inFront.value
    },
    { immediate: true },
  )
  return inFront
}
