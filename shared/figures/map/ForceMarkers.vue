<!-- Each force is a disc with its owner's arms, and the number or the initial of its name. -->
<script setup lang="ts">
import { computed } from 'vue'
import type { StandingForce } from '../../campaign/forces/standing-forces'
import type { Atlas } from '../../campaign/map/regions'
import { groupBy } from '../../core/lists'
import PlayerArms from '../PlayerArms.vue'
import { scaleOfMap, standOf } from './map-layout'

const props = defineProps<{ forces: StandingForce[]; atlas: Atlas }>()

const SPACING = 33
/** More forces than fit in this width overlap. */
const ROOM = 50

const markers = computed(() => {
  const scale = scaleOfMap(props.atlas)
  const byRegion = groupBy(props.forces, ({ regionId }) => regionId)
  return props.forces.flatMap((force) => {
    const [stand, there] = [
      standOf(props.atlas, force.regionId),
      byRegion.get(force.regionId) ?? [],
    ]
    if (!stand) return []
    const shift =
      (there.indexOf(force) - (there.length - 1) / 2) *
      Math.min(SPACING, ROOM / Math.max(there.length - 1, 1))
    const badge = /\d{1,2}(?!.*\d)|^[IVX]{1,3}\b/.exec(force.name)?.[0] ?? Array.from(force.name)[0]
    return {
      ...force,
      badge,
      transform: `translate(${stand[0] + shift * scale} ${stand[1]}) scale(${scale})`,
    }
  })
})
</script>

<template>
  <g
    v-for="{ id, name, owner, badge, transform } in markers"
    :key="id"
    class="force"
    :data-force="id"
    :transform
  >
    <title>{{ name }}</title>
    <circle r="15.5" />
    <PlayerArms :arms="owner" inset x="-9" y="-10" width="18" height="22" />
    <text x="12" y="18">{{ badge }}</text>
  </g>
</template>
