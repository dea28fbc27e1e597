<script setup lang="ts">
import type { Desk } from '../../battle/desk'
import { range, sum } from '../../core/lists'
import { useWords } from '../../figures/use-words'

const props = defineProps<{ muster: Desk }>()
const { t } = useWords()

const SPARE_LIT_MARKERS = 8
const SIGNS = {
  torches: 'M12 2C15 6 16 8 14.5 11H9.5C8 8 11 6 12 2ZM9.5 12H14.5L13 22H11Z',
  luminescent: 'M12 1L14.2 9.8L23 12L14.2 14.2L12 23L9.8 14.2L1 12L9.8 9.8Z',
  light: 'M12 2C16 6 18 9 16 13H8C6 10 9 9 9 6C11 8 12 6 12 2ZM4 14H20L16 18L18 22H6L8 18Z',
  lit: 'M12 3A9 9 0 1 0 12 21A9 9 0 1 0 12 3ZM12 5.5A6.5 6.5 0 1 1 12 18.5A6.5 6.5 0 1 1 12 5.5ZM12 9A3 3 0 1 0 12 15A3 3 0 1 0 12 9Z',
}

const { forces } = props.muster
const units = forces.flatMap((force) => force.units)
const counts: Record<keyof typeof SIGNS, number> = {
  torches: units.filter(({ traits, attachedTo }) => traits.torches && !attachedTo).length,
  luminescent: units.filter(({ traits }) => traits.luminescent).length,
  light: sum(forces.map(({ lights }) => lights)),
  lit: SPARE_LIT_MARKERS,
}
const markers = (['torches', 'luminescent', 'light', 'lit'] as const).flatMap((kind) =>
  range(counts[kind]).map(() => kind),
)
</script>

<template>
  <h2>{{ t('night.sheet.markers') }}</h2>
  <p class="detail">{{ t('night.sheet.markersHint') }}</p>
  <div class="cut-outs markers">
    <div v-for="(kind, index) in markers" :key="index" class="cut-out">
      <svg viewBox="0 0 24 24" aria-hidden="true"><path :d="SIGNS[kind]" /></svg>
      <b>{{ t(`night.marker.${kind}`) }}</b>
    </div>
  </div>
</template>
