<script setup lang="ts">
import { parseNumber } from '../../shared/core/numbers'
import { useWords } from '../../shared/figures/use-words'
import { useNotices } from '../stores/notices'
import { editable } from './editable'
import TextField from './TextField.vue'

const props = defineProps<{
  value: number | null
  save: (value: number) => Promise<unknown>
  /** For a figure that may be left empty. */
  clear?: () => Promise<unknown>
}>()
const words = useWords()
const notices = useNotices()

async function saveText(text: string): Promise<void> {
  const number = parseNumber(text)
  if (props.clear && text.trim() === '') await props.clear()
  else if (number.ok) await props.save(number.value)
  else notices.complain(number.refusal)
}
</script>

<template>
  <TextField
    class="number"
    :value="value === null ? '' : editable(value, words.language)"
    :save="saveText"
  />
</template>
