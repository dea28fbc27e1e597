<script setup lang="ts">
import type { Zone } from '../../rules/morale/tables'
import { useWords } from '../use-words'
import ZoneBox from './ZoneBox.vue'

defineProps<{ zone: Zone }>()
const { t } = useWords()
</script>

<template>
  <span class="zone-label">
    <svg viewBox="-1 -1 22 32" aria-hidden="true"><ZoneBox :zone /></svg>
    <span>{{ t(`morale.zone.${zone}`) }}</span>
  </span>
</template>
