<!-- A table from above, to scale: one unit of the drawing is a centimetre. -->
<script setup lang="ts">
import { computed } from 'vue'
import { mean } from '../core/lists'
import type { Piece, TableLayout, Zone } from '../table/layout'
import { useWords } from './use-words'

const props = defineProps<{ layout: TableLayout }>()
const { t, tell } = useWords()

const across = computed(() => props.layout.zonesRun === 'across')
/** Lettering keeps its size on the page, whatever the size of the table. */
const letter = computed(() => props.layout.widthCm / 34)
const viewBox = computed(() => {
  const margin = letter.value * 1.8
  const { widthCm, depthCm } = props.layout
  return `${-margin} ${-margin} ${widthCm + margin + 1} ${depthCm + margin + 1}`
})

function boxOf({ fromCm, toCm }: Zone): { x: number; y: number; width: number; height: number } {
  const { widthCm, depthCm } = props.layout
  if (across.value) return { x: fromCm, y: 0, width: toCm - fromCm, height: depthCm }
  return { x: 0, y: fromCm, width: widthCm, height: toCm - fromCm }
}

function middleOf(zone: Zone): string {
  const { x, y, width, height } = boxOf(zone)
  return `translate(${x + width / 2} ${y + height / 2})`
}

function centreOf({ outline }: Piece): { x: number; y: number } {
  return { x: mean(outline.map(([x]) => x)), y: mean(outline.map(([, y]) => y)) }
}

const length = (cm: number): string => t('count.cm', { cm })
</script>

<template>
  <svg class="diagram" :viewBox :font-size="letter" role="img" :aria-label="t('desk.diagram')">
    <g v-for="zone in layout.zones" :key="zone.fromCm">
      <rect v-bind="boxOf(zone)" :class="zone.shaded ? 'zone shaded' : 'zone'" />
      <g v-if="across" :transform="middleOf(zone)">
        <text class="zone-name" :y="-1.4 * letter">{{ tell(zone.label) }}</text>
        <text v-if="zone.note" :y="0.4 * letter">{{ tell(zone.note) }}</text>
        <text class="measure" :y="1.7 * letter">{{ length(zone.toCm - zone.fromCm) }}</text>
      </g>
      <text v-else :transform="middleOf(zone)">
        {{ tell(zone.label) }} · {{ length(zone.toCm - zone.fromCm) }}
      </text>
    </g>
    <g v-for="(piece, index) in layout.pieces" :key="index">
      <polygon :class="['piece', piece.kind]" :points="piece.outline.join(' ')" />
      <text v-bind="centreOf(piece)" :font-size="0.85 * letter">
        {{ t(`piece.${piece.kind}`) }}
      </text>
    </g>
    <rect class="table-edge" :width="layout.widthCm" :height="layout.depthCm" />
    <text class="measure" :x="layout.widthCm / 2" :y="-letter">{{ length(layout.widthCm) }}</text>
    <text class="measure" :transform="`translate(${-letter} ${layout.depthCm / 2}) rotate(-90)`">
      {{ length(layout.depthCm) }}
    </text>
  </svg>
</template>
