<!--
  The one field for a number. With `save` it is edited in place; with `v-model` it belongs to a form,
  which cannot be sent while the field holds something unreadable.
-->
<script setup lang="ts">
import { computed, ref, useTemplateRef, watch, watchEffect } from 'vue'
import { LIMITS } from '../../shared/core/limits'
import { parseNumber } from '../../shared/core/numbers'
import { ok, type Result } from '../../shared/core/result'
import { useWords } from '../../shared/figures/use-words'
import { editable } from './editable'
import { useProblems } from './use-problems'

const model = defineModel<number>()
const props = defineProps<{
  value?: number | null
  save?: (value: number) => Promise<unknown>
  /** For a figure that may be left empty. */
  clear?: () => Promise<unknown>
  /** It has no decimals, so "2,000" and "2.000" are both two thousand. */
  whole?: boolean
}>()
const words = useWords()
const problems = useProblems()
const input = useTemplateRef<HTMLInputElement>('input')

const held = computed(() => model.value ?? props.value ?? null)
const saved = computed(() => (held.value === null ? '' : editable(held.value, words.language)))
const text = ref(saved.value)
const read = computed((): Result<number | null> => {
  const isEmpty = text.value.trim() === '' && (props.clear !== undefined || held.value === null)
  return isEmpty ? ok(null) : parseNumber(text.value, props)
})
const revert = (): void => void (text.value = saved.value)

watch(saved, () => (read.value.ok && read.value.value === held.value) || revert())
watch(
  read,
  (number) => {
    if (!props.save && number.ok && number.value !== null) model.value = number.value
  },
  { flush: 'sync' },
)
watchEffect(() =>
  input.value?.setCustomValidity(read.value.ok ? '' : words.tell(read.value.refusal)),
)

let saving: string | undefined
async function commit(): Promise<void> {
  const [typed, number] = [text.value, read.value]
  // Enter saves, and may then move the focus, which would save the same text again.
  if (typed === saved.value || typed === saving) return
  if (!number.ok) {
    problems.complain(number.refusal)
    // In a form the text stays, and holds the form back until it is mended.
    if (!input.value?.form) revert()
    return
  }
  saving = typed
  await (number.value === null ? props.clear?.() : props.save?.(number.value))
  saving = undefined
  if (text.value === typed) revert()
}

function onEnter(event: KeyboardEvent): void {
  if (!props.save) return
  event.preventDefault()
  void commit()
}
</script>

<template>
  <input
    ref="input"
    v-model="text"
    class="number"
    inputmode="decimal"
    :maxlength="LIMITS.nameLength"
    :data-saved="saved"
    :aria-invalid="!read.ok || undefined"
    @keydown.enter="onEnter"
    @keydown.escape="revert"
    @blur="commit"
  />
</template>
