<!-- Adds one line to a list for each Enter. -->
<script setup lang="ts">
import { ref } from 'vue'
import { LIMITS } from '../../shared/core/limits'

const props = defineProps<{ label: string; add: (name: string) => Promise<boolean> }>()
const typed = ref('')

async function submit(): Promise<void> {
  const name = typed.value.trim()
  // Emptied at once, so that the next can be typed while this one is saved.
  typed.value = ''
  if (name && !(await props.add(name))) typed.value ||= name
}
</script>

<template>
  <input
    v-model="typed"
    :maxlength="LIMITS.nameLength"
    :aria-label="label"
    :placeholder="label"
    @keydown.enter.prevent="submit"
  />
</template>
