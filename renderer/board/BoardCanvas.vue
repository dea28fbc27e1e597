<script setup lang="ts">
import { nextTick, useTemplateRef, watch } from 'vue'
import AttackLines from '../../shared/figures/cover/AttackLines.vue'
import LeaderShadows from '../../shared/figures/cover/LeaderShadows.vue'
import TableDiagram from '../../shared/figures/table/TableDiagram.vue'
import { useWords } from '../../shared/figures/use-words'
import { distance, minus, type Point } from '../../shared/table/geometry'
import { useCampaign } from '../stores/campaign'
import BoardGrips from './BoardGrips.vue'
import type { Grip } from './grips'
import SketchMarks from './SketchMarks.vue'
import { useBoard } from './use-board'
import { useBoardKeys, type Hands } from './use-board-keys'

/** A press that strays less than this is a click. */
const SLACK_PX = 3
/** A base dragged this near a piece touches it, unless Alt is held. */
const SNAP_PX = 5

const { hands } = defineProps<{ hands: Hands }>()
const { camera, carry, sketch } = hands
const store = useCampaign()
const context = useBoard()
const { board, layout, ruling, held } = context
const { t } = useWords()

const surface = useTemplateRef<HTMLElement>('surface')
const takesKey = useBoardKeys(context, hands)
let press: { from: Point; grip?: Grip; moved: boolean } | undefined

function onPress(event: PointerEvent, grip?: Grip): void {
  const whole = grip?.on === 'model' && event.shiftKey
  press = {
    from: camera.pointAt(event),
    grip: whole ? { ...grip, on: 'squad' } : grip,
    moved: false,
  }
  held.value = grip
  surface.value?.setPointerCapture(event.pointerId)
}

function onMove(event: PointerEvent): void {
  const point = camera.pointAt(event)
  if (sketch.tool.value) sketch.cursor.value = point
  if (!press) return
  press.moved ||= distance(press.from, point) > SLACK_PX * camera.scale.value
  if (!press.moved) return
  const snapMm = event.altKey ? 0 : SNAP_PX * camera.scale.value
  if (press.grip) carry.moveTo(press.grip, press.from, minus(point, press.from), snapMm)
  else camera.pan(minus(press.from, point))
}

function onRelease(event: PointerEvent): void {
  if (press && !press.moved && sketch.tool.value) {
    sketch.cursor.value = camera.pointAt(event)
    sketch.mark()
  }
  press = undefined
  carry.drop()
}

function onKey(event: KeyboardEvent): void {
  if (takesKey(event)) event.preventDefault()
  if (event.key === 'Escape') press = undefined
}

/** A move that spends a six of Encounter's terrain roll may take many keys, so only Enter ends it. */
function onKeyUp({ key }: KeyboardEvent): void {
  if (key.startsWith('Arrow') && !carry.mover.value) carry.drop()
}

/** The focus follows what is held, and stays on the board when that is removed. */
async function keepFocus(): Promise<void> {
  const hadFocus = surface.value?.contains(document.activeElement)
  await nextTick()
  const grip = surface.value?.querySelector<SVGElement>('[aria-pressed="true"]')
  if (hadFocus) (grip ?? surface.value)?.focus()
}
watch([held, board], keepFocus)

defineExpose({ focus: () => surface.value?.focus() })
</script>

<template>
  <div
    ref="surface"
    :class="['surface', { sketching: sketch.tool.value }]"
    role="application"
    tabindex="0"
    :aria-label="t('screen.board')"
    @pointerdown="onPress($event)"
    @pointermove="onMove"
    @pointerup="onRelease"
    @pointercancel="((press = undefined), carry.cancel())"
    @wheel.prevent="camera.zoom(Math.exp(-$event.deltaY / 500), camera.pointAt($event))"
    @keydown="onKey"
    @keyup="onKeyUp"
    @focusout="press || carry.drop()"
  >
    <TableDiagram role="group" :layout :unit="store.campaign.lengthUnit" :view="camera.view.value">
      <template #ground><LeaderShadows v-if="ruling" :board :ruling :size="layout" /></template>
      <AttackLines :board :ruling />
      <SketchMarks v-if="sketch.tool.value" :sketch :pixel="camera.scale.value" />
      <BoardGrips v-else :pixel="camera.scale.value" @press="onPress" />
    </TableDiagram>
  </div>
</template>

<style scoped>
.surface {
  position: absolute;
  inset: 0;
  overflow: hidden;
  outline-offset: -2px;
  cursor: grab;
  touch-action: none;
  user-select: none;
}
.sketching {
  cursor: crosshair;
}
svg {
  height: 100%;
}
</style>
