import { computed, type ComputedRef } from 'vue'
import { MORALE } from '../../../shared/rules/morale/morale'
import type { Morale } from '../../../shared/rules/morale/state'
import type { MoraleTables } from '../../../shared/rules/morale/tables'
import { useDesk } from '../use-desk'

export function useMorale(): { morale: ComputedRef<Morale>; tables: MoraleTables } {
  const { refereed, desk } = useDesk()
  return {
    morale: computed(() => refereed.value.under(MORALE)),
    tables: desk.value.options.moraleTables,
  }
}
