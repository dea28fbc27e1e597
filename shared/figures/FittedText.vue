<!-- A line of a drawing, narrowed if it would be wider than its room. A sheet cannot measure, so this estimates. -->
<script setup lang="ts">
import { computed } from 'vue'

const props = defineProps<{ text: string; size: number; room: number }>()

const isTooWide = computed(() => {
  const wide = props.text.match(/[MWm@\p{Script=Han}]/gu)?.length ?? 0
  const capitals = props.text.match(/\p{Lu}/gu)?.length ?? 0
  return props.size * (0.5 * props.text.length + 0.15 * capitals + 0.35 * wide) > props.room
})
</script>

<template>
  <text :textLength="isTooWide ? room : undefined" lengthAdjust="spacingAndGlyphs">{{ text }}</text>
</template>
