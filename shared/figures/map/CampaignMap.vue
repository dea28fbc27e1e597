<!-- Who holds what after a round, and where the forces stand. An owner shows by arms as well as colour. -->
<script setup lang="ts">
import { computed } from 'vue'
import { standingForces } from '../../campaign/forces/standing-forces'
import { groundAfter } from '../../campaign/map/ground'
import { holdingsAfter } from '../../campaign/map/holdings'
import { regionsById, type Atlas } from '../../campaign/map/regions'
import { COLOURS } from '../../campaign/model/heraldry'
import { playerOf } from '../../campaign/model/lookup'
import { hasForces } from '../../campaign/model/parts-in-use'
import type { Campaign } from '../../campaign/model/schema'
import { groupBy } from '../../core/lists'
import { useWords } from '../use-words'
import CellSeats from './CellSeats.vue'
import CountryGround from './CountryGround.vue'
import ForceMarkers from './ForceMarkers.vue'
import GridGround from './GridGround.vue'
import { borderLines, frameOfMap, scaleOfMap, type Trail } from './map-layout'
import RegionSeats from './RegionSeats.vue'
import TrailArrow from './TrailArrow.vue'

const props = defineProps<{
  campaign: Campaign
  atlas: Atlas
  /** By default, the latest. */
  round?: number
  /** The round whose stakes are marked, with their tables. */
  stakesOf?: number
  /** Regions to mark as fought over, with the number that each is known by. */
  contests?: Map<string, number>
  trails?: Trail[]
}>()
const { t } = useWords()

const scale = computed(() => scaleOfMap(props.atlas))
const ground = computed(() => groundAfter(props.campaign, props.round))
const owners = computed(() => holdingsAfter(props.campaign, props.round))
/** One path for each owner, and one for the rest, however many regions there are. */
const realms = computed(() =>
  [...groupBy(props.atlas.regions, ({ territory }) => owners.value.get(territory.id))].map(
    ([id, regions]) => ({
      id: id ?? '',
      fill: id ? COLOURS[playerOf(props.campaign, id).colour] : 'none',
      outline: regions.map(({ outline = '' }) => outline).join(''),
    }),
  ),
)
/** Borders mean nothing until something crosses them. */
const showsGround = computed(
  () =>
    props.atlas.grid !== undefined ||
    hasForces(props.campaign) ||
    props.campaign.ground !== undefined,
)
const borders = computed(() => (showsGround.value ? borderLines(props.atlas, ground.value) : []))
const contested = computed(() => {
  const battles = props.campaign.rounds[(props.stakesOf ?? 0) - 1]?.battles ?? []
  const tables =
    props.contests ?? new Map(battles.map(({ territoryId = '', table }) => [territoryId, table]))
  return [...tables].flatMap(([id, table]) => {
    const heart = regionsById(props.atlas).get(id)?.heart
    return heart ? { id, table, heart } : []
  })
})
</script>

<template>
  <svg
    class="campaign-map"
    :viewBox="frameOfMap(atlas).join(' ')"
    :style="{ '--map-scale': scale }"
    role="img"
    :aria-label="t('map.title')"
  >
    <image
      v-if="campaign.map?.kind === 'picture'"
      :href="campaign.pictures[campaign.map.pictureId]"
      :width="atlas.width"
      :height="atlas.height"
    />
    <GridGround
      v-if="atlas.grid"
      :atlas
      :grid="atlas.grid"
      :ground
      :bare="campaign.map?.kind === 'picture'"
    />
    <CountryGround
      v-else-if="campaign.map?.kind === 'generated'"
      :atlas
      :ground
      :seed="campaign.map.seed"
      :scale
    />
    <path v-for="{ id, outline, fill } in realms" :key="id" class="region" :d="outline" :fill />
    <path
      v-for="[border, line] in borders"
      :key="border"
      class="border"
      :class="border"
      :d="line"
    />
    <CellSeats v-if="atlas.grid" :campaign :atlas :round />
    <RegionSeats v-else :campaign :atlas :round :ground="showsGround ? ground : undefined" />
    <rect
      v-if="!atlas.grid"
      class="map-frame"
      x="1"
      y="1"
      :width="atlas.width - 2"
      :height="atlas.height - 2"
    />
    <slot />
    <TrailArrow v-for="trail in trails" :key="trail.id" :atlas :trail />
    <ForceMarkers :forces="standingForces(campaign, round)" :atlas />
    <g
      v-for="{ id, heart, table } in contested"
      :key="id"
      class="staked"
      :transform="`translate(${heart.join(' ')}) scale(${scale}) translate(${atlas.grid ? '22 -24' : '27 -17'})`"
    >
      <path d="M-13-13L13 13M13-13L-13 13M-14 8l6 6M14 8l-6 6" />
      <circle r="9" />
      <text y="4.5">{{ table }}</text>
    </g>
  </svg>
</template>
