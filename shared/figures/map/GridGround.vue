<!-- A grid's terrain, and the letters and figures that name its cells. -->
<script setup lang="ts">
import { computed } from 'vue'
import { pathThrough } from '../../campaign/map/borders'
import { columnName, siteOfCell } from '../../campaign/map/grid'
import { Ground } from '../../campaign/map/ground'
import type { Atlas } from '../../campaign/map/regions'
import type { Terrain } from '../../campaign/model/ground'
import type { Grid } from '../../campaign/model/territory'
import { groupBy, range } from '../../core/lists'
import { plus, type Point } from '../../table/geometry'
import { GLYPHS, scaleOfMap } from './map-layout'

const props = defineProps<{
  atlas: Atlas
  grid: Grid
  ground: Ground
  /** The grid lies over a picture, which must show through. */
  bare: boolean
}>()

/** Letters and figures are skipped where they would crowd. */
const LABEL_ROOM = 19
const TUFTS: Point[] = [
  [-12, 6],
  [10, -2],
]

const scale = computed(() => 1.3 * scaleOfMap(props.atlas))
const terrains = computed(() =>
  [...groupBy(props.atlas.regions, ({ territory }) => props.ground.terrainOf(territory.id))].map(
    ([terrain, regions]) => ({
      terrain,
      outline: regions.map(({ outline }) => outline).join(''),
      glyphs: GLYPHS[terrain] && regions.map(({ heart }) => glyphsAt(heart, terrain)).join(''),
    }),
  ),
)

function glyphsAt([x, y]: Point, terrain: Terrain): string {
  return TUFTS.map(
    (tuft) => pathThrough([plus([x / scale.value, y / scale.value], tuft)]) + GLYPHS[terrain],
  ).join('')
}

const labels = computed(() => {
  const { atlas, grid } = props
  const [width, height] = [atlas.width / grid.columns, atlas.height / grid.rows]
  const spaced = (count: number, room: number): number[] =>
    range(count).filter((at) => at % Math.ceil(LABEL_ROOM / room) === 0)
  return [
    ...spaced(grid.columns, width / (grid.columns > 26 ? 1.3 : 1)).map((at) => ({
      name: columnName(at),
      x: siteOfCell(grid, at)[0] * atlas.width,
      y: -7,
    })),
    ...spaced(grid.rows, height).map((at) => ({
      name: String(at + 1),
      x: -12,
      y: siteOfCell(grid, at * grid.columns)[1] * atlas.height + 5,
    })),
  ]
})
</script>

<template>
  <g :class="{ bare }">
    <path
      v-for="{ terrain, outline } in terrains"
      :key="terrain"
      class="cells"
      :class="`of-${terrain}`"
      :d="outline"
    />
  </g>
  <g :transform="`scale(${scale})`">
    <path v-for="{ terrain, glyphs } in terrains" :key="terrain" class="glyphs" :d="glyphs" />
  </g>
  <text v-for="{ name, x, y } in labels" :key="name" class="ruler" :x :y>{{ name }}</text>
</template>
