<!-- Pieces are told apart without colour: a tall one has a bold outline, heavy cover is darker, difficult ground dotted. -->
<script setup lang="ts">
import { computed, useId } from 'vue'
import { boundsOf, centreOf } from '../../table/geometry'
import { isTall, isZone, type Piece } from '../../table/pieces'
import { widthOfText } from '../text-width'

const props = defineProps<{ piece: Piece; letter: number; label?: string }>()
const dots = useId()

const points = computed(() => props.piece.outline.join(' '))
const labelSize = computed(() => 0.85 * props.letter)
/**
 * A piece too small to bear its name has it above. A zone has it at the top, clear of its terrain, or
 * along its length if it is a strip too narrow for it.
 */
const labelAt = computed(() => {
  const [x, y] = centreOf(props.piece.outline)
  const { left, right, top, bottom } = boundsOf(props.piece.outline)
  const length = widthOfText(props.label ?? '', labelSize.value)
  if (isZone(props.piece) && right - left < length && bottom - top > length) {
    return { x, y, transform: `rotate(-90 ${x} ${y})` }
  }
  if (isZone(props.piece) && bottom - top > 3 * props.letter) return { x, y: top + props.letter }
  return { x, y: bottom - top < 1.3 * props.letter ? top - 0.6 * props.letter : y }
})
</script>

<template>
  <g :class="['piece', piece.kind, piece.cover, { tall: isTall(piece), marked: isZone(piece) }]">
    <polygon class="ground" :points />
    <template v-if="piece.difficult">
      <pattern :id="dots" patternUnits="userSpaceOnUse" :width="letter / 2" :height="letter / 2">
        <circle :cx="letter / 4" :cy="letter / 4" :r="letter / 20" />
      </pattern>
      <polygon :points :fill="`url(#${dots})`" />
    </template>
    <text v-if="label" v-bind="labelAt" class="haloed" :font-size="labelSize">{{ label }}</text>
  </g>
</template>
