<!-- Under the pieces: what the leader cannot see, and range ½ about each piece in his way. -->
<script setup lang="ts">
import { computed, useId } from 'vue'
import { present } from '../../core/result'
import { HALF_RANGE_MM, type Ruling } from '../../rules/cover/attack'
import { baseOf, type Board, type TableSize } from '../../table/board'
import { isTall, terrainAmong } from '../../table/pieces'
import { shadowOf } from '../../table/shadow'

const props = defineProps<{ board: Board; ruling: Ruling; size: TableSize }>()
const table = useId()

const shadows = computed(() => {
  const { board, ruling, size } = props
  const leader = baseOf(present(board.attackers?.models[0]))
  return terrainAmong(board.pieces)
    .filter((piece, index) => isTall(piece) && !ruling.ignored.includes(index))
    .map(({ outline }) => shadowOf(leader, outline, 2 * (size.widthMm + size.depthMm)))
})
const inTheWay = computed(() =>
  terrainAmong(props.board.pieces).filter((_, index) => props.ruling.inTheWay.includes(index)),
)
</script>

<template>
  <clipPath :id="table"><rect :width="size.widthMm" :height="size.depthMm" /></clipPath>
  <g :clip-path="`url(#${table})`">
    <g class="half-range" :stroke-width="2 * HALF_RANGE_MM">
      <path v-for="{ id, outline } in inTheWay" :key="id" :d="`M${outline.join(' ')}Z`" />
    </g>
    <g class="shadows">
      <path v-for="(shadow, index) in shadows" :key="index" :d="`M${shadow.join(' ')}Z`" />
    </g>
  </g>
</template>
