<!-- Each region's name, owner, terrain and marks. -->
<script setup lang="ts">
import { computed } from 'vue'
import { marksShownOn } from '../../campaign/forces/sight'
import { Ground } from '../../campaign/map/ground'
import { holdingsAfter } from '../../campaign/map/holdings'
import type { Atlas } from '../../campaign/map/regions'
import { playerOf } from '../../campaign/model/lookup'
import type { Campaign } from '../../campaign/model/schema'
import { clipped } from '../../core/names'
import { clamp } from '../../core/numbers'
import FittedText from '../FittedText.vue'
import PlayerArms from '../PlayerArms.vue'
import { widthOfText } from '../text-width'
import { useWords } from '../use-words'
import { GLYPHS, ROOMY_REGIONS, scaleOfMap, shiftsApart } from './map-layout'

const props = defineProps<{
  campaign: Campaign
  atlas: Atlas
  round?: number
  /** The ground is given only where terrain counts. */
  ground?: Ground
}>()
const { text } = useWords()

const NAME_ROOM = 160

const scale = computed(() => scaleOfMap(props.atlas))
const seats = computed(() => {
  const { campaign, atlas, round, ground } = props
  const owners = holdingsAfter(campaign, round)
  const half = (scale.value * NAME_ROOM) / 2 + 4
  const labels = atlas.regions.map(({ territory, heart }) => {
    const name = clipped(text(territory.name), 28)
    return { name, at: heart, width: scale.value * Math.min(widthOfText(name, 15) + 6, NAME_ROOM) }
  })
  const shifts = shiftsApart(labels, 15 * scale.value)
  return atlas.regions.map(({ territory: { id }, heart }, at) => {
    const ownerId = owners.get(id)
    return {
      id,
      heart,
      name: labels[at]?.name ?? '',
      inset:
        (clamp(heart[0] + (shifts[at] ?? 0), half, atlas.width - half) - heart[0]) / scale.value,
      owner: ownerId ? playerOf(campaign, ownerId) : undefined,
      glyph: GLYPHS[ground?.terrainOf(id) ?? 'plain'],
      marks: clipped(
        marksShownOn(campaign, id, round)
          .map((name) => text(name))
          .join(', '),
        28,
      ),
    }
  })
})
</script>

<template>
  <g
    v-for="{ id, heart, inset, name, owner, glyph, marks } in seats"
    :key="id"
    :transform="`translate(${heart.join(' ')}) scale(${scale})`"
  >
    <PlayerArms v-if="owner" :arms="owner" inset x="-12" y="-30" width="24" height="29" />
    <circle v-else class="free" cy="-11" r="5" />
    <path v-if="glyph" class="terrain-sign" :d="`M-26 -12${glyph}`" />
    <FittedText
      v-if="marks"
      class="marks"
      :x="inset"
      y="-34"
      :text="marks"
      :size="13"
      :room="NAME_ROOM"
    />
    <FittedText class="place" :x="inset" y="13" :text="name" :size="15" :room="NAME_ROOM" />
    <FittedText
      v-if="owner && seats.length <= ROOMY_REGIONS"
      :x="inset"
      y="29"
      :text="clipped(owner.name, 20)"
      :size="14"
      :room="NAME_ROOM"
    />
  </g>
</template>
