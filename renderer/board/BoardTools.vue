<script setup lang="ts">
import { Crosshair, Maximize, PenTool, Plus, Ruler, ZoomIn, ZoomOut } from '@lucide/vue'
import { freshId } from '../../shared/core/lists'
import { useWords } from '../../shared/figures/use-words'
import { PARTIES } from '../../shared/table/board'
import { boundsOf, plus, type Point } from '../../shared/table/geometry'
import { READY_KINDS, readyPiece, ZONE_KINDS, type ReadyKind } from '../../shared/table/pieces'
import IconButton from '../ui/IconButton.vue'
import { useBoard } from './use-board'
import { ZOOM_STEP, type Hands } from './use-board-keys'

const ROOM_MM = 120
const TOOLS = [
  ['draw', PenTool],
  ['ruler', Ruler],
] as const

const { hands } = defineProps<{ hands: Hands }>()
const emit = defineEmits<{ used: [] }>()
const { camera, sketch } = hands
const { tool } = sketch
const { board, scenario, ruling, held, commit } = useBoard()
const { t } = useWords()

async function add(kind: ReadyKind): Promise<void> {
  const { pieces } = board.value
  // Staggered, so that one new piece does not hide the last.
  const stagger = (pieces.length % 5) * 24 * camera.scale.value
  const piece = readyPiece(
    freshId('piece', pieces),
    kind,
    plus(camera.centre.value, [stagger, stagger]),
  )
  tool.value = undefined
  await commit({ kind: 'putPiece', piece })
  emit('used')
  held.value = { on: 'piece', pieceId: piece.id, index: 0 }
}

function toggle(chosen: typeof tool.value): void {
  tool.value = tool.value === chosen ? undefined : chosen
  emit('used')
}

function frameAttack(): void {
  const models = PARTIES.flatMap((party) => board.value[party]?.models ?? [])
  const room = models.flatMap(({ x, y }): Point[] => [
    [x - ROOM_MM, y - ROOM_MM],
    [x + ROOM_MM, y + ROOM_MM],
  ])
  camera.frame(boundsOf(room))
}
</script>

<template>
  <div class="row tools">
    <button
      v-for="kind in scenario ? [...ZONE_KINDS, ...READY_KINDS] : READY_KINDS"
      :key="kind"
      type="button"
      :aria-label="t('board.add', { kind: t(`piece.${kind}`) })"
      @click="add(kind)"
    >
      <Plus /> {{ t(`piece.${kind}`) }}
    </button>
    <button
      v-for="[name, icon] in TOOLS"
      :key="name"
      type="button"
      :aria-pressed="tool === name"
      @click="toggle(name)"
    >
      <component :is="icon" /> {{ t(`board.tool.${name}`) }}
    </button>
    <span class="zoom">
      <IconButton :icon="ZoomOut" :label="t('menu.zoomOut')" @click="camera.zoom(1 / ZOOM_STEP)" />
      <IconButton :icon="ZoomIn" :label="t('menu.zoomIn')" @click="camera.zoom(ZOOM_STEP)" />
      <IconButton :icon="Maximize" :label="t('board.wholeTable')" @click="camera.frame()" />
      <IconButton
        v-if="ruling"
        :icon="Crosshair"
        :label="t('board.closeUp')"
        @click="frameAttack"
      />
    </span>
  </div>
</template>

<style scoped>
.tools {
  flex-wrap: wrap;
  gap: 0.25rem;
}
.zoom {
  margin-left: auto;
}
.tools button {
  gap: 0.25em;
  padding-inline: 0.5rem;
}
</style>
