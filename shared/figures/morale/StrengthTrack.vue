<!-- A unit's PF from box 1 up, so that the zones of an order of battle line up. -->
<script setup lang="ts">
import { computed } from 'vue'
import { range } from '../../core/lists'
import { zoneOf, type Quality } from '../../rules/morale/tables'
import { useWords } from '../use-words'
import ZoneBox from './ZoneBox.vue'

/** A longer track goes on in another row. */
const PER_ROW = 20
const BOX = { width: 20, height: 30 }
const POINTER_HEIGHT = 10

const props = withDefaults(
  defineProps<{
    name: string
    quality: Quality
    full: number
    left: number
    /** The box that a test reaches, and the one that it would otherwise. They may be off the track. */
    reached?: number[]
    /** Whether a click on an open box asks to cross it off. */
    crossable?: boolean
  }>(),
  { reached: () => [] },
)
defineEmits<{ cross: [lost: number] }>()
const { t } = useWords()

const rowHeight = computed(() => BOX.height + (props.reached.length > 0 ? POINTER_HEIGHT : 2))
const boxes = computed(() => {
  const [first, last] = [Math.min(1, ...props.reached), Math.max(props.full, ...props.reached)]
  return range(last - first + 1).map((at) => ({
    box: first + at,
    transform: `translate(${(at % PER_ROW) * BOX.width} ${Math.floor(at / PER_ROW) * rowHeight.value})`,
  }))
})
const size = computed(() => ({
  width: Math.min(boxes.value.length, PER_ROW) * BOX.width + 2,
  height: Math.ceil(boxes.value.length / PER_ROW) * rowHeight.value,
}))
const isOpen = (box: number): boolean => box >= 1 && box <= props.left
</script>

<template>
  <svg
    class="strength-track"
    :viewBox="`-1 -1 ${size.width} ${size.height}`"
    :style="{ width: `${size.width / BOX.width}em` }"
    role="img"
    :aria-label="t('morale.track', { unit: name, left, full })"
  >
    <g
      v-for="{ box, transform } in boxes"
      :key="box"
      :transform
      :data-box="box"
      :class="{ beyond: box < 1 || box > full, crossable: crossable && isOpen(box) }"
      @click="crossable && isOpen(box) && $emit('cross', left - box + 1)"
    >
      <title v-if="crossable && isOpen(box)">{{ t('morale.crossOff', { box }) }}</title>
      <ZoneBox :zone="zoneOf(box, quality)" :number="box" />
      <!-- An open box has a cross only for the pointer to light. Some PDF viewers draw even an unseen one. -->
      <path
        v-if="box <= full && box >= 1 && (crossable || !isOpen(box))"
        :class="['cross', { open: isOpen(box) }]"
        d="M1 1l18 28M19 1L1 29"
      />
      <path
        v-if="reached.includes(box)"
        :class="['pointer', { other: box !== reached[0] }]"
        d="M10 31.5l5.5 7h-11z"
      />
    </g>
  </svg>
</template>
