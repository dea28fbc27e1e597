<!-- What is chosen, and what a drag would do. It is drawn apart, so that a drag never redraws the map under it. -->
<script setup lang="ts">
import { computed, type Ref } from 'vue'
import { regionsById, type Atlas } from '../../shared/campaign/map/regions'
import { scaleOfMap } from '../../shared/figures/map/map-layout'
import TrailArrow from '../../shared/figures/map/TrailArrow.vue'
import PlayerArms from '../../shared/figures/PlayerArms.vue'
import { useWords } from '../../shared/figures/use-words'
import type { Point } from '../../shared/table/geometry'
import type { Sketch } from './map-tools'
import { boxOfPin } from './use-pins'

const props = defineProps<{
  atlas: Atlas
  viewBox: string
  chosenId: string | undefined
  live: Ref<(Sketch & { point: Point }) | undefined>
}>()
const { tell } = useWords()

const sketch = computed(() => props.live.value)
const scale = computed(() => scaleOfMap(props.atlas))

function outlineOf(ids: string[]): string {
  const regions = ids.flatMap((id) => regionsById(props.atlas).get(id) ?? [])
  return regions.map(({ outline, heart }) => outline ?? boxOfPin(heart)).join('')
}
</script>

<template>
  <svg class="campaign-map sketch" :viewBox :style="{ '--map-scale': scale }" aria-hidden="true">
    <path v-if="chosenId" class="chosen" :d="outlineOf([chosenId])" />
    <template v-if="sketch">
      <path class="touched" :d="outlineOf(sketch.regionIds ?? [])" />
      <TrailArrow v-if="sketch.trail" :atlas :trail="sketch.trail" />
      <g
        v-if="sketch.force"
        class="force"
        :transform="`translate(${sketch.point.join(' ')}) scale(${scale})`"
      >
        <circle r="15.5" />
        <PlayerArms :arms="sketch.force.owner" inset x="-9" y="-10" width="18" height="22" />
      </g>
    </template>
  </svg>
  <p v-if="sketch?.caption" class="card caption">{{ tell(sketch.caption) }}</p>
</template>

<style scoped>
.sketch {
  pointer-events: none;
}
.chosen {
  fill: none;
  stroke: #8c2b1f;
  stroke-width: calc(4px * var(--map-scale));
}
.touched {
  fill: #8c2b1f40;
}
.caption {
  position: absolute;
  top: 0.4rem;
  left: 0.4rem;
  padding: 0.25rem 0.6rem;
  pointer-events: none;
}
</style>
