<script setup lang="ts">
import { Copy, RotateCcw, RotateCw, Trash2 } from '@lucide/vue'
import { freshId } from '../../shared/core/lists'
import { useWords } from '../../shared/figures/use-words'
import { plus } from '../../shared/table/geometry'
import {
  COVERS,
  isTall,
  isZone,
  newPiece,
  PIECE_KINDS,
  reshaped,
  type Piece,
} from '../../shared/table/pieces'
import { afterPendingEdits } from '../shell/after-pending-edits'
import ChipChoice from '../ui/ChipChoice.vue'
import IconButton from '../ui/IconButton.vue'
import NumberField from '../ui/NumberField.vue'
import SelectField from '../ui/SelectField.vue'
import { turnedBy } from './grips'
import { useBoard } from './use-board'
import { TURN_STEP } from './use-board-keys'

const props = defineProps<{ piece: Piece }>()
const { board, held, commit } = useBoard()
const { t } = useWords()

function change(values: Partial<Piece>): Promise<void> {
  return afterPendingEdits(() => commit({ kind: 'putPiece', piece: { ...props.piece, ...values } }))
}

function turn(angle: number): Promise<void> {
  const grip = { on: 'piece', pieceId: props.piece.id, index: 0 } as const
  return afterPendingEdits(() => commit(turnedBy(board.value, grip, angle)))
}

async function duplicate(): Promise<void> {
  const id = freshId('piece', board.value.pieces)
  await change({ ...reshaped(props.piece, (corner) => plus(corner, [50, 50])), id })
  held.value = { on: 'piece', pieceId: id, index: 0 }
}
</script>

<template>
  <section class="card stack">
    <div class="row actions">
      <SelectField
        class="grow"
        :aria-label="t('trait.kind')"
        :value="piece.kind"
        :options="PIECE_KINDS"
        :label="(kind) => t(`piece.${kind}`)"
        @choose="
          change(
            isZone(piece) || isZone({ kind: $event })
              ? newPiece(piece.id, $event, piece.outline)
              : { kind: $event },
          )
        "
      />
      <IconButton :icon="RotateCcw" :label="t('board.turnLeft')" @click="turn(-TURN_STEP)" />
      <IconButton :icon="RotateCw" :label="t('board.turnRight')" @click="turn(TURN_STEP)" />
      <IconButton :icon="Copy" :label="t('board.duplicate')" @click="duplicate" />
      <IconButton
        :icon="Trash2"
        :label="t('board.remove')"
        @click="commit({ kind: 'removePiece', id: piece.id })"
      />
    </div>
    <template v-if="!isZone(piece)">
      <label class="check">
        {{ t('board.height') }}
        <NumberField :value="piece.heightMm" :save="(heightMm) => change({ heightMm })" />
        <span class="small soft">{{ t(isTall(piece) ? 'board.blocks' : 'board.seenOver') }}</span>
      </label>
      <ChipChoice
        :model-value="piece.cover"
        :aria-label="t('board.coverGiven')"
        :options="COVERS"
        :label="(cover) => t(`cover.verdict.${cover}`)"
        @update:model-value="change({ cover: $event })"
      />
      <label class="check">
        <input
          type="checkbox"
          :checked="piece.difficult"
          @change="change({ difficult: !piece.difficult })"
        />
        {{ t('board.isDifficult') }}
      </label>
    </template>
  </section>
</template>

<style scoped>
.actions {
  gap: 0.1rem;
}
</style>
