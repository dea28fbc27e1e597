<!-- A table from above, to scale: one unit of the drawing is a millimetre. -->
<script setup lang="ts">
import { computed } from 'vue'
import type { Bounds } from '../../table/geometry'
import type { LengthUnit, TableLayout, Zone } from '../../table/layout'
import { isZone, nameOfPiece, terrainAmong } from '../../table/pieces'
import { widthOfText } from '../text-width'
import { useWords } from '../use-words'
import { lengthIn } from './table-words'
import TerrainPiece from './TerrainPiece.vue'

const props = defineProps<{
  layout: TableLayout
  /** The unit of the table's measures. Without one, no measure or piece name is drawn. */
  unit?: LengthUnit
  /** The part shown, and the height of its lettering. By default, the whole table. */
  view?: Bounds & { letter: number }
  /** The diagram takes half a page's width, so its lettering must be larger to be read. */
  small?: boolean
}>()
const words = useWords()
const { t, tell } = words

const across = computed(() => props.layout.zonesRun === 'across')
/** Lettering keeps its size on the page, whatever the size of the table. */
const letter = computed(() => props.view?.letter ?? props.layout.widthMm / (props.small ? 23 : 34))
const viewBox = computed(() => {
  const { widthMm, depthMm } = props.layout
  const [near, far] = [letter.value * (props.unit ? 1.8 : 0.2), letter.value * 0.2]
  const whole = { left: -near, top: -near, right: widthMm + far, bottom: depthMm + far }
  const { left, top, right, bottom } = props.view ?? whole
  return `${left} ${top} ${right - left} ${bottom - top}`
})

function boxOf({ fromMm, toMm }: Zone): { x: number; y: number; width: number; height: number } {
  const { widthMm, depthMm } = props.layout
  if (across.value) return { x: fromMm, y: 0, width: toMm - fromMm, height: depthMm }
  return { x: 0, y: fromMm, width: widthMm, height: toMm - fromMm }
}

function middleOf(zone: Zone): string {
  const { x, y, width, height } = boxOf(zone)
  return `translate(${x + width / 2} ${y + height / 2})`
}

/** A note that is wider than its zone takes a line for each word. */
function noteLinesOf({ note, fromMm, toMm }: Zone): string[] {
  if (!note) return []
  const text = tell(note)
  return widthOfText(text, letter.value) < toMm - fromMm ? [text] : text.split(' ')
}

const length = (mm: number): string => lengthIn(props.layout.unit ?? props.unit ?? 'cm', mm, words)
</script>

<template>
  <svg class="diagram" :viewBox :font-size="letter" role="img" :aria-label="t('desk.diagram')">
    <rect class="table-top" :width="layout.widthMm" :height="layout.depthMm" />
    <g v-for="zone in layout.zones" :key="zone.fromMm">
      <rect v-bind="boxOf(zone)" :class="zone.shaded ? 'zone shaded' : 'zone'" />
      <g v-if="across" :transform="middleOf(zone)">
        <text class="zone-name" :y="-1.4 * letter">{{ tell(zone.label) }}</text>
        <text v-for="(line, at) in noteLinesOf(zone)" :key="at" :y="(0.4 + at) * letter">
          {{ line }}
        </text>
        <text class="measure" :y="(0.7 + Math.max(noteLinesOf(zone).length, 1)) * letter">
          {{ length(zone.toMm - zone.fromMm) }}
        </text>
      </g>
      <text v-else :transform="middleOf(zone)">
        {{ tell(zone.label) }} · {{ length(zone.toMm - zone.fromMm) }}
      </text>
    </g>
    <template
      v-for="(pieces, layer) in [layout.pieces.filter(isZone), terrainAmong(layout.pieces)]"
      :key="layer"
    >
      <TerrainPiece
        v-for="piece in pieces"
        :key="piece.id"
        :piece
        :letter
        :label="unit && tell(nameOfPiece(layout.pieces, piece))"
      />
      <slot v-if="layer === 0" name="ground" />
    </template>
    <rect class="table-edge" :width="layout.widthMm" :height="layout.depthMm" />
    <template v-if="unit">
      <text class="measure" :x="layout.widthMm / 2" :y="-letter">{{ length(layout.widthMm) }}</text>
      <text class="measure" :transform="`translate(${-letter} ${layout.depthMm / 2}) rotate(-90)`">
        {{ length(layout.depthMm) }}
      </text>
    </template>
    <slot />
  </svg>
</template>
