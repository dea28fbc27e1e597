<script setup lang="ts">
import type { Point } from '../table/geometry'

/** With no face, an empty place for a die. */
defineProps<{ face?: number }>()

const CENTRE: Point[] = [[10, 10]]
const DIAGONAL: Point[] = [
  [5.6, 14.4],
  [14.4, 5.6],
]
const CORNERS: Point[] = [...DIAGONAL, [5.6, 5.6], [14.4, 14.4]]
const PIPS: Point[][] = [
  [],
  CENTRE,
  DIAGONAL,
  [...DIAGONAL, ...CENTRE],
  CORNERS,
  [...CORNERS, ...CENTRE],
  [...CORNERS, [5.6, 10], [14.4, 10]],
]
</script>

<template>
  <svg
    class="die"
    :class="{ unrolled: !face }"
    viewBox="0 0 20 20"
    :role="face ? 'img' : 'presentation'"
    :aria-label="face?.toString()"
  >
    <rect x="0.7" y="0.7" width="18.6" height="18.6" rx="3.5" />
    <circle v-for="([cx, cy], pip) in PIPS[face ?? 0]" :key="pip" :cx :cy r="1.9" />
  </svg>
</template>
