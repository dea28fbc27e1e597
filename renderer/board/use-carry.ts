import { computed, ref, watchEffect, type ComputedRef, type Ref } from 'vue'
import { ENCOUNTER } from '../../shared/rules/encounter/encounter'
import { LONGEST_MOVE_MM, moversLeft } from '../../shared/rules/encounter/setup-steps'
import type { Role } from '../../shared/rules/field'
import type { Board } from '../../shared/table/board'
import { bearing, distance, plus, toward, type Point } from '../../shared/table/geometry'
import { rounded } from '../../shared/table/outline'
import { useCampaign } from '../stores/campaign'
import { dragged, type Grip } from './grips'
import type { BoardContext } from './use-board'

/** Moving one thing, by pointer or by keys. It is previewed as it goes, and sent once when dropped. */
export interface Carry {
  /** Who has sixes of an Encounter's terrain roll left, and whose six the next piece moved spends. */
  movers: ComputedRef<Role[]>
  mover: Ref<Role | undefined>
  moveTo(grip: Grip, from: Point, by: Point, snapMm: number): void
  nudge(grip: Grip, by: Point): void
  drop(): void
  cancel(): void
}

export function useCarry({ board, placed, refereed, preview, commit }: BoardContext): Carry {
  const store = useCampaign()
  let carried: { grip: Grip; start: Board; by: Point } | undefined

  const movers = computed(() =>
    refereed.value && placed.value?.battle.scenario === 'encounter'
      ? moversLeft(refereed.value.under(ENCOUNTER))
      : [],
  )
  const mover = ref<Role>()
  watchEffect(() => (mover.value = movers.value[0]))

  function moveTo(grip: Grip, from: Point, wanted: Point, snapMm: number): void {
    const tooFar = mover.value && grip.on === 'piece' && distance([0, 0], wanted) > LONGEST_MOVE_MM
    const by = rounded(tooFar ? toward([0, 0], bearing([0, 0], wanted), LONGEST_MOVE_MM) : wanted)
    carried = { grip, start: carried?.start ?? board.value, by }
    preview.value = dragged(carried.start, grip, from, by, snapMm)
  }

  function drop(): void {
    if (!carried) return
    const [{ grip, by }, role, battle] = [carried, mover.value, placed.value?.battle]
    carried = undefined
    if (!role || !battle?.desk || grip.on !== 'piece') return void commit(preview.value)
    const move = { step: 'encounter.move', input: { role, pieceId: grip.pieceId, by } }
    const after = battle.desk.log.length
    void commit(preview.value, () =>
      store.send({ type: 'takeStep', battleId: battle.id, after, ...move }),
    )
  }

  return {
    movers,
    mover,
    moveTo,
    nudge: (grip, by) => moveTo(grip, [0, 0], plus(carried?.by ?? [0, 0], by), 0),
    drop,
    cancel: () => (carried = preview.value = undefined),
  }
}
