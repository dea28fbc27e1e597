<script setup lang="ts">
import { computed } from 'vue'
import type { Atlas } from '../../campaign/map/regions'
import { arrowOf, type Trail } from './map-layout'

const props = defineProps<{ atlas: Atlas; trail: Trail }>()
const arrow = computed(() => arrowOf(props.atlas, props.trail))
</script>

<template>
  <g v-if="arrow" class="trail" :class="trail.kind">
    <path class="line" :d="arrow.line" />
    <path class="head" :d="arrow.head" />
  </g>
</template>
