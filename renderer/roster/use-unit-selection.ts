import { computed, nextTick, ref, type ComputedRef } from 'vue'
import type { Roster } from '../../shared/campaign/model/schema'
import { toggled } from '../../shared/core/lists'
import { useCampaign } from '../stores/campaign'

export interface UnitSelection {
  selected: ComputedRef<string[]>
  toggle: (id: string) => void
  toggleAll: () => void
  /** The units that an edit on one row goes to: all those selected, if it is one of them. */
  targetsOf: (id: string) => string[]
  move: (unitIds: string[], by: -1 | 1) => Promise<void>
}

export function useUnitSelection(props: { roster: Roster; playerId: string }): UnitSelection {
  const store = useCampaign()
  const ticked = ref<string[]>([])
  const ids = computed(() => props.roster.units.map(({ id }) => id))
  const selected = computed(() => ids.value.filter((id) => ticked.value.includes(id)))

  async function move(unitIds: string[], by: -1 | 1): Promise<void> {
    const others = ids.value.filter((id) => !unitIds.includes(id))
    const place = ids.value.findIndex((id) => unitIds.includes(id)) + by
    if (place < 0 || place > others.length) return
    // The browser takes the focus from a row that is moved.
    const focused = document.activeElement
    await store.send(
      { type: 'moveUnits', playerId: props.playerId, unitIds, before: others[place] ?? null },
      { quiet: true },
    )
    await nextTick()
    if (focused instanceof HTMLElement) focused.focus()
  }

  return {
    selected,
    move,
    toggle: (id) => void (ticked.value = toggled(selected.value, id)),
    toggleAll: () => void (ticked.value = selected.value.length > 0 ? [] : ids.value),
    targetsOf: (id) => (selected.value.includes(id) ? selected.value : [id]),
  }
}
