<script setup lang="ts">
import { useId } from 'vue'

defineProps<{
  label: string
  /** Stays open on a click inside, for a picker rather than a menu. */
  sticky?: boolean
}>()
const id = useId()

function closeAfterChoice(event: MouseEvent): void {
  const chosen = event.target instanceof Element && event.target.closest('button')
  if (chosen) document.getElementById(id)?.hidePopover()
}
</script>

<template>
  <button type="button" class="quiet" :popovertarget="id" :aria-label="label" :title="label">
    <slot name="trigger" />
  </button>
  <div :id popover @click="sticky || closeAfterChoice($event)"><slot /></div>
</template>

<style scoped>
[popover] {
  position-area: bottom span-left;
  position-try-fallbacks:
    flip-block,
    flip-inline,
    flip-block flip-inline;
  inset: auto;
  width: max-content;
  max-width: 26rem;
  margin: 2px;
  padding: 0.3rem;
  border: 1px solid var(--line-strong);
  border-radius: 4px;
  background: var(--paper-raised);
  box-shadow: var(--shadow);
  color: var(--ink);
  font-size: 1rem;
  white-space: normal;
}
[popover] :deep(button.line) {
  display: flex;
}
</style>
