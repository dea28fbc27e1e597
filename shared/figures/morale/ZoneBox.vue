<!-- One box of a track, 20 by 30. Its letter and its band tell the zone without colour. -->
<script setup lang="ts">
import type { Zone } from '../../rules/morale/tables'
import { useWords } from '../use-words'

defineProps<{ zone: Zone; number?: number }>()
const { t, signed } = useWords()

const BANDS: Record<Zone, string> = {
  green: '',
  yellow: 'M3 27h2M9 27h2M15 27h2',
  orange: 'M0 30l5-6M5 30l5-6M10 30l5-6M15 30l5-6',
  red: 'M0 27h20',
}
</script>

<template>
  <g :class="['zone-box', zone]">
    <rect width="20" height="30" />
    <path class="band" :d="BANDS[zone]" />
    <text v-if="number !== undefined" x="10" y="11.5">{{
      number < 0 ? signed(number) : number
    }}</text>
    <text x="10" :y="number === undefined ? 17 : 22" :class="{ letter: number !== undefined }">
      {{ t(`morale.letter.${zone}`) }}
    </text>
  </g>
</template>
