<!-- What a generated map has under its names: the sea, the coast, rivers, woods and hills. -->
<script setup lang="ts">
import { computed } from 'vue'
import { pathThrough } from '../../campaign/map/borders'
import { Ground } from '../../campaign/map/ground'
import { landOf, type Cell } from '../../campaign/map/land'
import type { Atlas } from '../../campaign/map/regions'
import type { Terrain } from '../../campaign/model/ground'
import type { Point } from '../../table/geometry'
import { GLYPHS } from './map-layout'

const props = defineProps<{ atlas: Atlas; ground: Ground; seed: number; scale: number }>()

const RIPPLES = [34, 20, 9]

const land = computed(() => landOf(props.seed))

/** Where the organizer has painted a region, it shows that terrain all over. */
function terrainOf({ at, cover, inland }: Cell): Terrain {
  const region = inland > 1 ? props.atlas.regionAt(at) : undefined
  const painted = region && props.ground.terrainOf(region.territory.id)
  return painted && painted !== region.terrain ? painted : (cover ?? 'plain')
}

function isClearOfNames([x, y]: Point): boolean {
  return props.atlas.regions.every(
    ({ heart }) =>
      Math.abs(x - heart[0]) > 62 * props.scale || Math.abs(y - heart[1]) > 36 * props.scale,
  )
}

/** Every second or third cell has its terrain's sign. */
const glyphs = computed(() =>
  land.value.cells
    .map((cell, at) => {
      const terrain = terrainOf(cell)
      const isDrawn =
        terrain !== 'plain' && at % (terrain === 'forest' ? 2 : 3) === 0 && isClearOfNames(cell.at)
      return isDrawn ? pathThrough([cell.at]) + GLYPHS[terrain] : ''
    })
    .join(''),
)
</script>

<template>
  <rect class="sea" :width="atlas.width" :height="atlas.height" />
  <template v-for="width in RIPPLES" :key="width">
    <path class="ripple" :d="atlas.coast" :stroke-width="width" />
    <path class="ripple calm" :d="atlas.coast" :stroke-width="width - 1.4" />
  </template>
  <path class="land" :d="atlas.coast" />
  <g class="features">
    <path v-for="(river, at) in land.rivers" :key="at" class="river" :d="pathThrough(river)" />
    <path class="glyphs" :d="glyphs" />
    <path class="coast" :d="atlas.coast" />
    <g class="rose" :transform="`translate(58 ${atlas.height - 56})`">
      <circle r="22" />
      <path d="M0-36L6-6L36 0L6 6L0 36L-6 6L-36 0L-6-6Z" />
      <path class="dark" d="M0 0V-36L6-6ZH36L6 6ZV36L-6 6ZH-36L-6-6Z" />
    </g>
  </g>
</template>
