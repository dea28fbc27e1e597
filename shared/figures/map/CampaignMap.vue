<!-- Who holds what after a round. An owner shows by arms as well as colour. -->
<script setup lang="ts">
import { computed } from 'vue'
import { holdingsAfter } from '../../campaign/map/holdings'
import type { Atlas } from '../../campaign/map/regions'
import { COLOURS } from '../../campaign/model/heraldry'
import { playerOf } from '../../campaign/model/lookup'
import type { Campaign } from '../../campaign/model/schema'
import { clipped } from '../../core/names'
import { clamp } from '../../core/numbers'
import FittedText from '../FittedText.vue'
import PlayerArms from '../PlayerArms.vue'
import { useWords } from '../use-words'
import CountryGround from './CountryGround.vue'

const props = defineProps<{
  campaign: Campaign
  atlas: Atlas
  /** By default, the latest. */
  round?: number
  /** The round whose stakes are marked, with their tables. */
  stakesOf?: number
  chosen?: string
}>()
const { t, text } = useWords()

const NAME_ROOM = 160

/** Names shrink as regions crowd. */
const scale = computed(() => clamp(Math.sqrt(16 / props.atlas.regions.length), 0.4, 1))

const regions = computed(() => {
  const { campaign, atlas, round, stakesOf = 0 } = props
  const owners = holdingsAfter(campaign, round)
  const battles = campaign.rounds[stakesOf - 1]?.battles ?? []
  return atlas.regions.map((region) => {
    const { id, name } = region.territory
    const ownerId = owners.get(id)
    const owner = ownerId ? playerOf(campaign, ownerId) : undefined
    const table = battles.find(({ territoryId }) => territoryId === id)?.table
    const half = (scale.value * NAME_ROOM) / 2 + 4
    const inset = (clamp(region.heart[0], half, atlas.width - half) - region.heart[0]) / scale.value
    return { ...region, inset, id, owner, table, name: clipped(text(name), 28) }
  })
})
</script>

<template>
  <svg
    class="campaign-map"
    :viewBox="`0 0 ${atlas.width} ${atlas.height}`"
    role="img"
    :aria-label="t('map.title')"
  >
    <image
      v-if="campaign.map?.kind === 'picture'"
      :href="campaign.pictures[campaign.map.pictureId]"
      :width="atlas.width"
      :height="atlas.height"
    />
    <CountryGround v-else-if="campaign.map" :atlas :seed="campaign.map.seed" :scale>
      <path
        v-for="{ id, outline, owner } in regions"
        :key="id"
        class="region"
        :d="outline"
        :fill="owner ? COLOURS[owner.colour] : 'none'"
      />
    </CountryGround>
    <path
      v-for="{ id, outline } in regions.filter((it) => it.id === chosen)"
      :key="id"
      class="chosen-region"
      :d="outline"
    />
    <g
      v-for="{ id, heart, inset, name, owner, table } in regions"
      :key="id"
      class="seat"
      :class="{ chosen: id === chosen }"
      :transform="`translate(${heart.join(' ')}) scale(${scale})`"
    >
      <PlayerArms v-if="owner" :arms="owner" inset x="-12" y="-30" width="24" height="29" />
      <circle v-else class="free" cy="-11" r="5" />
      <FittedText class="place" :x="inset" y="13" :text="name" :size="15" :room="NAME_ROOM" />
      <FittedText
        v-if="owner"
        :x="inset"
        y="29"
        :text="clipped(owner.name, 20)"
        :size="14"
        :room="NAME_ROOM"
      />
      <g v-if="table" class="staked" transform="translate(27 -17)">
        <path d="M-13-13L13 13M13-13L-13 13M-14 8l6 6M14 8l-6 6" />
        <circle r="9" />
        <text y="4.5">{{ table }}</text>
      </g>
    </g>
    <rect class="map-frame" x="1" y="1" :width="atlas.width - 2" :height="atlas.height - 2" />
    <slot :regions />
  </svg>
</template>
