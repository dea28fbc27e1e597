import { inject, nextTick, provide, ref, type InjectionKey, type Ref } from 'vue'
import type { Roster } from '../../../shared/campaign/model/schema'
import { present } from '../../../shared/core/result'
import { placeOn, placeToward, type Place, type Way } from '../../../shared/rosters/order-moves'
import { useCampaign } from '../../stores/campaign'

/** How the lines of one order of battle are moved, by drag or by key. The army's id is null. */
export interface OrderMoves {
  dragged: Ref<string | undefined>
  /** Where the dragged line would go if it were dropped now. */
  landing: Ref<Place | undefined>
  hover: (targetId: string | null) => boolean
  drop: () => void
  step: (id: string, way: Way) => Promise<void>
}

const MOVES: InjectionKey<OrderMoves> = Symbol('order moves')

export function provideOrderMoves(props: { roster: Roster; playerId: string }): void {
  const store = useCampaign()
  const dragged = ref<string>()
  const landing = ref<Place>()
  const place = (id: string, where: Place): Promise<boolean> =>
    store.send({ type: 'placeInOrder', playerId: props.playerId, id, ...where })

  provide(MOVES, {
    dragged,
    landing,
    hover(targetId) {
      landing.value = dragged.value ? placeOn(props.roster, dragged.value, targetId) : undefined
      return landing.value !== undefined
    },
    drop() {
      if (dragged.value && landing.value) void place(dragged.value, landing.value)
    },
    async step(id, way) {
      await store.settle()
      const where = placeToward(props.roster, id, way)
      if (where) await place(id, where)
      // In another command the line is a new element, which does not have the focus.
      await nextTick()
      document.querySelector<HTMLElement>(`[data-handle="${id}"]`)?.focus()
    },
  })
}

export function useOrderMoves(): OrderMoves {
  return present(inject(MOVES))
}
