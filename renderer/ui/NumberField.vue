<script setup lang="ts">
import { parseNumber } from '../../shared/core/numbers'
import { useWords } from '../../shared/figures/use-words'
import { editable } from './editable'
import TextField from './TextField.vue'
import { useProblems } from './use-problems'

const props = defineProps<{
  value: number | null
  save: (value: number) => Promise<unknown>
  /** For a figure that may be left empty. */
  clear?: () => Promise<unknown>
}>()
const words = useWords()
const problems = useProblems()

async function saveText(text: string): Promise<void> {
  const number = parseNumber(text)
  if (props.clear && text.trim() === '') await props.clear()
  else if (number.ok) await props.save(number.value)
  else problems.complain(number.refusal)
}
</script>

<template>
  <TextField
    class="number"
    :value="value === null ? '' : editable(value, words.language)"
    :save="saveText"
  />
</template>
