<script setup lang="ts">
import { COLOURS, type Arms } from '../campaign/model/heraldry'
import { CHARGES, SHIELD } from './arms-shapes'

defineProps<{
  arms: Arms
  /** Inside another drawing, which sizes it. */
  inset?: boolean
}>()
</script>

<template>
  <svg :class="{ arms: !inset }" viewBox="0 0 20 24" aria-hidden="true">
    <path class="arms-field" :d="SHIELD" :fill="COLOURS[arms.colour]" />
    <path :d="CHARGES[arms.emblem]" fill="#fff" />
  </svg>
</template>
