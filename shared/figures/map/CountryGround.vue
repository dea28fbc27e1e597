<!-- What a generated map has under its names: the sea, the coast, the regions, rivers, woods and hills. -->
<script setup lang="ts">
import { computed } from 'vue'
import { pathThrough } from '../../campaign/map/borders'
import { landOf } from '../../campaign/map/land'
import type { Atlas } from '../../campaign/map/regions'

const props = defineProps<{ atlas: Atlas; seed: number; scale: number }>()

const RIPPLES = [34, 20, 9]
const GLYPHS = { mountain: 'm-8 4l7-12l9 12m-9-12l1 7l-2 2', forest: 'm0 5v-3h-4l4-9l4 9h-4' }

const land = computed(() => landOf(props.seed))

/** Every other cell, and none where a name is written. */
function glyphsOf(cover: keyof typeof GLYPHS): string {
  const isClear = ([x, y]: [number, number]): boolean =>
    props.atlas.regions.every(
      ({ heart }) =>
        Math.abs(x - heart[0]) > 62 * props.scale || Math.abs(y - heart[1]) > 36 * props.scale,
    )
  return land.value.cells
    .filter(
      (cell, at) =>
        cell.cover === cover && at % (cover === 'forest' ? 2 : 3) === 0 && isClear(cell.at),
    )
    .map(({ at }) => pathThrough([at]) + GLYPHS[cover])
    .join('')
}
</script>

<template>
  <rect class="sea" :width="atlas.width" :height="atlas.height" />
  <template v-for="width in RIPPLES" :key="width">
    <path class="ripple" :d="atlas.coast" :stroke-width="width" />
    <path class="ripple calm" :d="atlas.coast" :stroke-width="width - 1.4" />
  </template>
  <path class="land" :d="atlas.coast" />
  <slot />
  <g class="features">
    <path v-for="(river, at) in land.rivers" :key="at" class="river" :d="pathThrough(river)" />
    <path class="forest" :d="glyphsOf('forest')" />
    <path class="mountain" :d="glyphsOf('mountain')" />
    <path class="coast" :d="atlas.coast" />
    <g class="rose" :transform="`translate(58 ${atlas.height - 56})`">
      <circle r="22" />
      <path d="M0-36L6-6L36 0L6 6L0 36L-6 6L-36 0L-6-6Z" />
      <path class="dark" d="M0 0V-36L6-6ZH36L6 6ZV36L-6 6ZH-36L-6-6Z" />
    </g>
  </g>
</template>
