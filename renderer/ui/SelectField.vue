<!-- A native select that shows `value`, and only asks for another. -->
<script setup lang="ts" generic="Value extends string | number">
const props = defineProps<{
  value: Value
  options: readonly Value[]
  label: (option: Value) => string
}>()
const emit = defineEmits<{ choose: [value: Value] }>()

function choose({ target }: Event): void {
  const chosen = target instanceof HTMLSelectElement && props.options[target.selectedIndex]
  if (chosen !== false && chosen !== undefined) emit('choose', chosen)
}
</script>

<template>
  <select :value @change="choose">
    <option v-for="option in options" :key="option" :value="option">{{ label(option) }}</option>
  </select>
</template>
