<!-- A native select that shows `value`, and only asks for another. -->
<script setup lang="ts" generic="Value extends string | number">
const props = defineProps<{
  value: Value
  options: readonly Value[]
  label: (option: Value) => string
}>()
const emit = defineEmits<{ choose: [value: Value] }>()

/** It goes back to `value` at once, so that a choice that is refused does not stay on show. */
function choose({ target }: Event): void {
  if (!(target instanceof HTMLSelectElement)) return
  const chosen = props.options[target.selectedIndex]
  target.value = String(props.value)
  if (chosen !== undefined) emit('choose', chosen)
}
</script>

<template>
  <select :value @change="choose">
    <!-- Without the memo Vue sets each value again, and the browser then restyles the whole list. -->
    <option
      v-for="option in options"
      :key="option"
      v-memo="[option, label(option)]"
      :value="option"
    >
      {{ label(option) }}
    </option>
  </select>
</template>
