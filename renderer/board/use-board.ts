import { produce } from 'immer'
import { computed, inject, provide, ref, shallowRef, watch } from 'vue'
import type { ComputedRef, InjectionKey, Ref } from 'vue'
import type { RefereedBattle } from '../../shared/battle/battle'
import type { StoredScenario } from '../../shared/campaign/model/custom-scenarios'
import type { PlacedBattle } from '../../shared/campaign/model/lookup'
import { boardOf, plainGround, refereeOf } from '../../shared/campaign/rounds/boards'
import { clamp } from '../../shared/core/numbers'
import { present } from '../../shared/core/result'
import { validate } from '../../shared/core/validate'
import { ruleOnBoard, type Ruling } from '../../shared/rules/cover/attack'
import { LESSON_TABLE, lessonBoard, type LessonNumber } from '../../shared/rules/cover/lessons'
import { applyChange, boardChangeSchema } from '../../shared/table/board'
import type { Board, BoardChange, TableSize } from '../../shared/table/board'
import type { Misplacement, TableLayout } from '../../shared/table/layout'
import { isZone, reshaped } from '../../shared/table/pieces'
import { useCampaign } from '../stores/campaign'
import { useNotices } from '../stores/notices'
import type { Grip } from './grips'

/** The board on screen: a battle's, a scenario's, the free one, or a lesson, which is never saved. */
export interface BoardContext {
  placed: ComputedRef<PlacedBattle | undefined>
  /** The scenario whose own table is being drawn. */
  scenario: ComputedRef<StoredScenario | undefined>
  refereed: ComputedRef<RefereedBattle | undefined>
  lesson: Ref<LessonNumber | undefined>
  /** Whether area terrain is in use here. If not, the board is only a terrain editor. */
  settlesCover: ComputedRef<boolean>
  /** As it is shown, with the change under way. */
  board: ComputedRef<Board>
  layout: ComputedRef<TableLayout>
  misplaced: ComputedRef<Misplacement[]>
  ruling: ComputedRef<Ruling | undefined>
  held: Ref<Grip | undefined>
  preview: Ref<BoardChange | undefined>
  /** `save` stands in for the usual command. */
  commit: (change: BoardChange | undefined, save?: () => Promise<unknown>) => Promise<void>
}

const BOARD: InjectionKey<BoardContext> = Symbol('board')

export function useBoard(): BoardContext {
  return present(inject(BOARD))
}

function changed(board: Board, change: BoardChange | undefined): Board {
  return change ? produce(board, (draft) => applyChange(draft, change)) : board
}

/** A zone that is dropped over the edge is trimmed to it, which is how one is set flush. */
function keptOn({ widthMm, depthMm }: TableSize, change: BoardChange): BoardChange {
  if (change.kind !== 'putPiece' || !isZone(change.piece)) return change
  return {
    ...change,
    piece: reshaped(change.piece, ([x, y]) => [clamp(x, 0, widthMm), clamp(y, 0, depthMm)]),
  }
}

export function provideBoard(subject: {
  placed?: PlacedBattle
  scenario?: StoredScenario
}): BoardContext {
  const store = useCampaign()
  const lesson = ref<LessonNumber>()
  const scratch = shallowRef<Board>()
  const held = shallowRef<Grip>()
  const preview = shallowRef<BoardChange>()
  watch(
    lesson,
    (number) => {
      scratch.value = number && lessonBoard(number)
      held.value = undefined
    },
    { flush: 'sync' },
  )

  const placed = computed(() => (lesson.value ? undefined : subject.placed))
  const scenario = computed(() => subject.scenario)
  const refereed = computed(() => placed.value && refereeOf(store.campaign, placed.value))
  const settlesCover = computed(
    () =>
      !scenario.value &&
      (store.campaign.ruleSets.includes('cover') ||
        Boolean(subject.placed?.battle.conditions?.includes('cover'))),
  )
  const saved = computed(() =>
    placed.value && refereed.value
      ? boardOf(placed.value.battle, refereed.value)
      : (scratch.value ?? scenario.value ?? store.campaign.freeBoard),
  )
  const board = computed(() => {
    const whole = changed(saved.value, preview.value)
    return settlesCover.value ? whole : { pieces: whole.pieces }
  })
  const ground = computed(
    () =>
      refereed.value ??
      plainGround(lesson.value ? LESSON_TABLE : (scenario.value ?? store.campaign.freeBoard)),
  )
  const pieces = computed(() => board.value.pieces)
  const layout = computed(() => ground.value.layoutWith(pieces.value))

  async function send(change: BoardChange): Promise<void> {
    if (scenario.value) {
      const command = {
        type: 'changeScenarioBoard',
        scenarioId: scenario.value.id,
        change: keptOn(scenario.value, change),
      } as const
      await store.send(command, { quiet: true })
      return
    }
    if (!scratch.value) {
      await store.send(
        { type: 'changeBoard', battleId: placed.value?.battle.id, change },
        { quiet: true },
      )
      return
    }
    const sound = validate(boardChangeSchema, change)
    if (sound.ok) scratch.value = changed(scratch.value, change)
    else useNotices().complain(sound.refusal)
  }

  const commit: BoardContext['commit'] = async (change, save) => {
    if (!change) return
    // What was dragged stays where it was dropped until the answer comes.
    const dropped = preview.value
    await (save ? save() : send(change))
    if (preview.value === dropped) preview.value = undefined
  }

  const misplaced = computed(() => ground.value.misplacedOn(layout.value))
  const ruling = computed(() => ruleOnBoard(board.value))
  const context = {
    placed,
    scenario,
    refereed,
    lesson,
    settlesCover,
    board,
    layout,
    misplaced,
    ruling,
    held,
    preview,
    commit,
  }
  provide(BOARD, context)
  return context
}
