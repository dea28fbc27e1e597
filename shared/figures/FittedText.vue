<!-- A line of a drawing, narrowed if it would be wider than its room. -->
<script setup lang="ts">
import { widthOfText } from './text-width'

defineProps<{ text: string; size: number; room: number }>()
</script>

<template>
  <text
    :textLength="widthOfText(text, size) > room ? room : undefined"
    lengthAdjust="spacingAndGlyphs"
    >{{ text }}</text
  >
</template>
