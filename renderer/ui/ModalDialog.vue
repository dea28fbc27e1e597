<script setup lang="ts">
import { onBeforeUnmount, onMounted, useId, useTemplateRef } from 'vue'
import { useWords } from '../../shared/figures/use-words'
import { useProblems } from './use-problems'
import WarningLine from './WarningLine.vue'

defineProps<{
  title: string
  wide?: boolean
  /** Escape does not close it: the user has to choose. */
  insistent?: boolean
}>()
defineEmits<{ close: []; submit: [] }>()
defineSlots<{
  default(): unknown
  /** A dialog whose fields save themselves needs none: it is given Done, which closes it. */
  actions?(): unknown
}>()

const { t, tell } = useWords()
const problems = useProblems()
const dialog = useTemplateRef<HTMLDialogElement>('dialog')
const titleId = useId()

onMounted(() => {
  problems.dismiss()
  problems.openDialogs += 1
  dialog.value?.showModal()
})
onBeforeUnmount(() => {
  problems.openDialogs -= 1
  // Closing, rather than just removing it, gives the focus back to where it was.
  dialog.value?.close()
})
</script>

<template>
  <dialog
    ref="dialog"
    :class="{ wide }"
    :aria-labelledby="titleId"
    :closedby="insistent ? 'none' : 'closerequest'"
    @cancel.self.prevent="$emit('close')"
  >
    <form @submit.prevent="$slots.actions ? $emit('submit') : $emit('close')">
      <h2 :id="titleId">{{ title }}</h2>
      <div class="body stack"><slot /></div>
      <WarningLine v-if="problems.problem" role="alert">{{ tell(problems.problem) }}</WarningLine>
      <footer class="row">
        <slot name="actions">
          <button class="primary">{{ t('action.done') }}</button>
        </slot>
      </footer>
    </form>
  </dialog>
</template>

<style scoped>
dialog {
  width: 33rem;
  padding: 0;
  border: 1px solid var(--line-strong);
  border-radius: 5px;
  background: var(--paper);
  box-shadow: var(--shadow);
  color: inherit;
}
dialog.wide {
  width: 58rem;
}
dialog::backdrop {
  background: #1a130a80;
}
form {
  display: flex;
  flex-direction: column;
  gap: 0.8rem;
  max-height: calc(100vh - 3rem);
  padding: 1.1rem 1.4rem;
}
h2 {
  padding-bottom: 0.5rem;
  border-bottom: 3px double var(--line-strong);
  font-size: 1.35rem;
}
.body {
  grid-auto-rows: max-content;
  /* Room for focus rings inside the scrolling box. */
  margin: -4px;
  padding: 4px;
  overflow-y: auto;
}
/* A paragraph may take the focus, so that no button does. */
.body :slotted(p[autofocus]) {
  outline: none;
}

footer {
  justify-content: flex-end;
}
</style>
