<!-- One choice among a few, as radio buttons drawn like small cards. -->
<script setup lang="ts" generic="Option">
import { useId } from 'vue'

const chosen = defineModel<Option>({ required: true })
defineProps<{
  options: readonly Option[]
  label: (option: Option) => string
  unavailable?: (option: Option) => boolean
}>()
const name = useId()
</script>

<template>
  <div class="chips" role="radiogroup">
    <label v-for="(option, index) in options" :key="index">
      <input
        type="radio"
        :name
        :checked="option === chosen"
        :disabled="unavailable?.(option)"
        @change="chosen = option"
      />
      {{ label(option) }}
    </label>
  </div>
</template>

<style scoped>
.chips {
  display: flex;
  flex-wrap: wrap;
  gap: 0.25em;
}
label {
  position: relative;
  padding: 0.1em 0.55em;
  border: 1px solid var(--line-strong);
  border-radius: 3px;
  cursor: pointer;
}
label input[type='radio'] {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  opacity: 0;
  cursor: inherit;
}
label:has(:checked) {
  border-color: var(--ink);
  background: var(--ink);
  color: var(--paper);
}
label:has(:disabled) {
  border-style: dashed;
  color: var(--ink-soft);
  cursor: default;
}
label:has(:focus-visible) {
  outline: 2px solid var(--accent);
  outline-offset: 1px;
}
</style>
