<script setup lang="ts">
import { computed } from 'vue'
import { lengthIn } from '../../shared/figures/table/table-words'
import { useWords } from '../../shared/figures/use-words'
import { along, distance } from '../../shared/table/geometry'
import { useCampaign } from '../stores/campaign'
import type { Sketch } from './use-sketch'

const { sketch, pixel } = defineProps<{ sketch: Sketch; pixel: number }>()
const { tool, points, cursor } = sketch
const store = useCampaign()
const words = useWords()

const line = computed(() =>
  tool.value === 'ruler' && points.value.length === 2
    ? points.value
    : [...points.value, cursor.value],
)
const measure = computed(() => {
  const [from, to] = line.value.slice(-2)
  if (!from || !to) return undefined
  const [x, y] = along([from, to], 0.5)
  return {
    x,
    y: y - 12 * pixel,
    text: lengthIn(store.campaign.lengthUnit, distance(from, to), words),
  }
})
</script>

<template>
  <g class="sketch">
    <polyline :points="line.join(' ')" />
    <circle v-for="([cx, cy], index) in points" :key="index" :cx :cy :r="3 * pixel" />
    <path :transform="`translate(${cursor.join()}) scale(${pixel})`" d="M-7 0H7M0-7V7" />
    <text v-if="measure" class="haloed" :x="measure.x" :y="measure.y">{{ measure.text }}</text>
  </g>
</template>

<style scoped>
polyline,
circle,
path {
  fill: none;
  stroke: var(--accent);
  stroke-width: 1.6;
  vector-effect: non-scaling-stroke;
}
text {
  font-weight: 600;
}
</style>
