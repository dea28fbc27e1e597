<!-- The owners, names and marks of a grid's cells. A cell that has none of them draws nothing. -->
<script setup lang="ts">
import { computed, useId } from 'vue'
import { marksShownOn } from '../../campaign/forces/sight'
import { isUnnamedCell } from '../../campaign/map/grid'
import { holdingsAfter } from '../../campaign/map/holdings'
import type { Atlas } from '../../campaign/map/regions'
import { playerOf } from '../../campaign/model/lookup'
import type { Campaign } from '../../campaign/model/schema'
import { unique } from '../../core/lists'
import { clipped } from '../../core/names'
import FittedText from '../FittedText.vue'
import PlayerArms from '../PlayerArms.vue'
import { useWords } from '../use-words'
import { MOST_LABELLED, scaleOfMap } from './map-layout'

const props = defineProps<{ campaign: Campaign; atlas: Atlas; round?: number }>()
const { text } = useWords()
const prefix = useId()

const scale = computed(() => scaleOfMap(props.atlas))
const owners = computed(() => holdingsAfter(props.campaign, props.round))
const seats = computed(() => {
  const { campaign, atlas, round } = props
  return atlas.regions.flatMap(({ territory, heart }) => {
    const { id } = territory
    const isNamed = !isUnnamedCell(territory)
    const name =
      isNamed || atlas.regions.length <= MOST_LABELLED ? clipped(text(territory.name), 20) : ''
    const marks = clipped(
      marksShownOn(campaign, id, round)
        .map((name) => text(name))
        .join(', '),
      20,
    )
    const ownerId = owners.value.get(id)
    return name || marks || ownerId ? { id, heart, name, isNamed, marks, ownerId } : []
  })
})
const holders = computed(() =>
  unique([...owners.value.values()]).map((id) => playerOf(props.campaign, id)),
)
</script>

<template>
  <defs>
    <g v-for="player in holders" :id="`${prefix}-${player.id}`" :key="player.id">
      <PlayerArms :arms="player" inset x="-32" y="-25" width="16" height="19" />
    </g>
  </defs>
  <g
    v-for="{ id, heart, name, isNamed, marks, ownerId } in seats"
    :key="id"
    :transform="`translate(${heart.join(' ')}) scale(${scale})`"
  >
    <use v-if="ownerId" :href="`#${prefix}-${ownerId}`" />
    <FittedText v-if="marks" class="marks" x="6" y="-22" :text="marks" :size="13" :room="56" />
    <FittedText
      v-if="name"
      :class="isNamed ? 'place' : 'cell-name'"
      y="31"
      :text="name"
      :size="14"
      :room="90"
    />
  </g>
</template>
