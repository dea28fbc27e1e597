<!-- A line of the tree: something can be dropped on it, and it has a handle if it can move. -->
<script setup lang="ts">
import { GripVertical } from '@lucide/vue'
import { useWords } from '../../../shared/figures/use-words'
import type { Way } from '../../../shared/rosters/order-moves'
import { useOrderMoves } from './use-order-moves'

const WAYS: Record<string, Way> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'previousCommand',
  ArrowRight: 'nextCommand',
}

const props = defineProps<{ id: string | null; name: string; depth: number; fixed?: boolean }>()
const { t } = useWords()
const { dragged, landing, hover, drop, step } = useOrderMoves()

function onKey(event: KeyboardEvent): void {
  const way = WAYS[event.key]
  if (!way || !props.id) return
  event.preventDefault()
  void step(props.id, way)
}

function lift({ dataTransfer, target }: DragEvent): void {
  const line = target instanceof Element && target.closest('tr')
  if (line) dataTransfer?.setDragImage(line, 20, 15)
  dragged.value = props.id ?? undefined
}
</script>

<template>
  <tr
    :class="{
      lifted: id === dragged,
      before: id !== null && landing?.beforeId === id,
      into: landing?.beforeId === null && landing.parentId === id,
    }"
    @dragenter="hover(id) && $event.preventDefault()"
    @dragover="hover(id) && $event.preventDefault()"
    @drop.prevent="drop"
  >
    <td>
      <div class="row name" :style="{ paddingLeft: `${depth * 0.9}rem` }">
        <span
          v-if="id && !fixed"
          class="handle"
          role="button"
          tabindex="0"
          draggable="true"
          :data-handle="id"
          :aria-label="t('order.move', { name })"
          aria-describedby="order-hint"
          @dragstart="lift"
          @dragend="dragged = landing = undefined"
          @keydown="onKey"
        >
          <GripVertical />
        </span>
        <span v-else class="handle" />
        <slot name="name" />
      </div>
    </td>
    <slot />
  </tr>
</template>

<style scoped>
.name {
  gap: 0.1rem;
}
.handle {
  display: flex;
  flex: none;
  width: 1.1rem;
  padding-block: 0.25rem;
  color: var(--ink-soft);
}
.handle[draggable] {
  cursor: grab;
}
.lifted {
  opacity: 0.45;
}
.before {
  box-shadow: inset 0 2px var(--accent);
}
.into {
  outline: 2px solid var(--accent);
  outline-offset: -2px;
}
</style>
