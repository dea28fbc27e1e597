<!-- Edited in place: saves on Enter or on leaving, and goes back on Escape or a refusal. -->
<script setup lang="ts">
import { ref, watch } from 'vue'
import { LIMITS } from '../../shared/core/limits'

const props = defineProps<{ value: string; save: (text: string) => Promise<unknown> }>()

const text = ref(props.value)
const revert = (): void => void (text.value = props.value)
watch(() => props.value, revert)

let saving: string | undefined

async function commit(): Promise<void> {
  const typed = text.value
  // Enter saves, and may then move the focus, which would save the same text again.
  if (typed === props.value || typed === saving) return
  saving = typed
  await props.save(typed).finally(() => (saving = undefined))
  if (text.value === typed) revert()
}
</script>

<template>
  <input
    v-model="text"
    :maxlength="LIMITS.nameLength"
    :data-saved="value"
    @keydown.enter.prevent="commit"
    @keydown.escape="revert"
    @blur="commit"
  />
</template>
