<!-- A figure that only changes at whole steps, as columns from 1. -->
<script setup lang="ts">
import { computed } from 'vue'

const props = defineProps<{
  title: string
  values: number[]
  top: number
  format: (value: number) => string
}>()

const PLOT = { left: 44, top: 12, width: 420, height: 130 }

const slot = computed(() => PLOT.width / props.values.length)
const yOf = (value: number): number => PLOT.top + PLOT.height * (1 - value / props.top)
const xOf = (index: number): number => PLOT.left + slot.value * (index + 0.5)
const isLabelled = (index: number): boolean => props.values.length <= 20 || (index + 1) % 5 === 0
</script>

<template>
  <svg class="chart" viewBox="0 0 470 162" role="img" :aria-label="title">
    <g v-for="level in [0, top / 2, top]" :key="level">
      <line :x1="PLOT.left" :x2="PLOT.left + PLOT.width" :y1="yOf(level)" :y2="yOf(level)" />
      <text class="level" :x="PLOT.left - 6" :y="yOf(level)">{{ format(level) }}</text>
    </g>
    <g v-for="(value, index) in values" :key="index">
      <rect
        :x="xOf(index) - slot * 0.35"
        :width="slot * 0.7"
        :y="yOf(value)"
        :height="yOf(0) - yOf(value)"
      />
      <text v-if="isLabelled(index)" :x="xOf(index)" :y="yOf(0) + 11">{{ index + 1 }}</text>
    </g>
  </svg>
</template>
