<script setup lang="ts">
import { ref, useId } from 'vue'

defineProps<{
  label: string
  /** Stays open on a click inside, for a picker rather than a menu. */
  sticky?: boolean
}>()
const id = useId()
/** Its lines are only made while it is open: a round has one menu for each table. */
const isOpen = ref(false)

function closeAfterChoice(event: MouseEvent): void {
  const chosen = event.target instanceof Element && event.target.closest('button')
  if (chosen) document.getElementById(id)?.hidePopover()
}
</script>

<template>
  <button type="button" class="quiet" :popovertarget="id" :aria-label="label" :title="label">
    <slot name="trigger" />
  </button>
  <div
    :id
    popover
    @beforetoggle="isOpen = $event.newState === 'open'"
    @click="sticky || closeAfterChoice($event)"
  >
    <slot v-if="isOpen" />
  </div>
</template>

<style scoped>
[popover] {
  position-area: bottom span-left;
  position-try-fallbacks:
    flip-block,
    flip-inline,
    flip-block flip-inline,
    left span-all;
  inset: auto;
  width: max-content;
  max-width: 26rem;
  max-height: 90vh;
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
[popover] :deep(hr) {
  margin: 0.2rem 0;
  border: 0;
  border-top: 1px solid var(--line);
}
[popover] :deep(button.line) {
  display: flex;
  min-height: 1.7rem;
  padding-block: 0.15rem;
}
</style>
