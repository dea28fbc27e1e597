<script setup lang="ts">
import type { Model, Party } from '../../table/board'

defineProps<{
  model: Pick<Model, 'x' | 'y' | 'base'>
  party: Party
  leader?: boolean
  /** It cannot shoot, or cannot be seen. */
  out?: boolean
  sheltered?: boolean
}>()

const STAR = 'M0-6 1.4-1.9 5.7-1.9 2.2.7 3.5 4.9 0 2.3-3.5 4.9-2.2.7-5.7-1.9-1.4-1.9Z'
</script>

<template>
  <g
    :class="['model', party, { out }]"
    :transform="`translate(${model.x} ${model.y}) scale(${model.base / 20})`"
  >
    <circle v-if="sheltered" class="shelter" r="13.5" />
    <circle class="base" r="10" />
    <path v-if="leader" :d="STAR" />
  </g>
</template>
