<!-- The terrain editor. Where area terrain is in use, it also rules on an attack. -->
<script setup lang="ts">
import { computed, ref, useTemplateRef, watch } from 'vue'
import type { StoredScenario } from '../../shared/campaign/model/custom-scenarios'
import type { PlacedBattle } from '../../shared/campaign/model/lookup'
import AttackKey from '../../shared/figures/cover/AttackKey.vue'
import { useWords } from '../../shared/figures/use-words'
import ChipChoice from '../ui/ChipChoice.vue'
import { forThisKeyboard } from '../ui/keyboard-names'
import AttackPane from './AttackPane.vue'
import BoardCanvas from './BoardCanvas.vue'
import BoardTools from './BoardTools.vue'
import QuestionsPane from './QuestionsPane.vue'
import SixesCard from './SixesCard.vue'
import TerrainPane from './TerrainPane.vue'
import { provideBoard } from './use-board'
import { useCamera } from './use-camera'
import { useCarry } from './use-carry'
import { useSketch } from './use-sketch'

const PANES = ['attack', 'terrain', 'questions'] as const

const props = defineProps<{ placed?: PlacedBattle; scenario?: StoredScenario }>()
const { t } = useWords()
const context = provideBoard(props)
const { layout, lesson, settlesCover, ruling, held } = context

const canvas = useTemplateRef<InstanceType<typeof BoardCanvas>>('canvas')
const camera = useCamera(useTemplateRef<HTMLElement>('frame'), () => ({
  left: 0,
  top: 0,
  right: layout.value.widthMm,
  bottom: layout.value.depthMm,
}))
const hands = { camera, carry: useCarry(context), sketch: useSketch(context, camera) }
watch(lesson, () => camera.frame())

const pane = ref<(typeof PANES)[number]>(settlesCover.value ? 'attack' : 'terrain')
watch(held, (grip) => {
  if (grip) pane.value = 'party' in grip ? 'attack' : 'terrain'
})

const hint = computed(() => {
  const on = held.value?.on
  const subject = on === 'edge' || on === 'turn' ? 'piece' : on
  return forThisKeyboard(t(`board.hint.${hands.sketch.tool.value ?? subject ?? 'table'}`))
})
</script>

<template>
  <div class="board">
    <BoardTools :hands @used="canvas?.focus()" />
    <div ref="frame" class="frame"><BoardCanvas ref="canvas" :hands /></div>
    <div class="small foot">
      <AttackKey v-if="ruling" />
      <p class="soft clip" :title="hint">{{ hint }}</p>
    </div>
    <div class="stack aside">
      <slot name="choice" />
      <SixesCard v-if="hands.carry.movers.value.length" :carry="hands.carry" />
      <ChipChoice
        v-if="settlesCover"
        v-model="pane"
        :aria-label="t('board.panes')"
        :options="PANES"
        :label="(each) => t(`board.pane.${each}`)"
      />
      <TerrainPane v-if="pane === 'terrain' || !settlesCover" />
      <AttackPane v-else-if="pane === 'attack'" :camera />
      <QuestionsPane v-else />
    </div>
  </div>
</template>

<style scoped>
.board {
  display: grid;
  flex: 1;
  grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr) 22rem;
  gap: 0.4rem 0.9rem;
  min-height: 0;
  margin-top: -0.4rem;
}
.frame {
  position: relative;
  outline: 1px solid var(--line);
  background: var(--paper-sunk);
}
.foot {
  padding-bottom: 0.4rem;
}
.aside {
  position: relative;
  grid-area: 1 / 2 / 4 / 3;
  grid-auto-rows: max-content;
  gap: 0.55rem;
  padding: 0.2rem 0.2rem 1rem;
  overflow-y: auto;
}
.aside :deep(.card) {
  gap: 0.4rem;
  padding: 0.55rem 0.7rem;
}
</style>
