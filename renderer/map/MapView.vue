<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Atlas } from '../../shared/campaign/map/regions'
import { isSettled } from '../../shared/campaign/model/lookup'
import CampaignMap from '../../shared/figures/map/CampaignMap.vue'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'
import NewLineField from '../ui/NewLineField.vue'
import MapSetUp from './MapSetUp.vue'
import RealmList from './RealmList.vue'
import RegionCard from './RegionCard.vue'
import { usePins } from './use-pins'

const props = defineProps<{ atlas: Atlas; round: number | undefined }>()
const store = useCampaign()
const { t } = useWords()

const chosenId = ref<string>()
const chosen = computed(() =>
  props.atlas.regions.find(({ territory }) => territory.id === chosenId.value),
)
const pins = usePins(props)
const stakesOf = computed(() => {
  const { rounds } = store.campaign
  if (props.round !== undefined) return props.round + 1
  return rounds.at(-1)?.battles.every(isSettled) ? undefined : rounds.length
})
</script>

<template>
  <div class="map-view">
    <CampaignMap
      v-slot="{ regions }"
      role="group"
      :campaign="store.campaign"
      :atlas="pins.atlas.value"
      :round
      :stakes-of
      :chosen="chosenId"
    >
      <path
        v-for="{ id, outline, heart, name, owner } in regions"
        :key="id"
        class="handle"
        :class="{ pin: !outline }"
        :d="outline ?? `M${heart[0] - 45} ${heart[1] - 32}h90v64h-90Z`"
        role="button"
        tabindex="0"
        :aria-label="owner ? t('territory.heldBy', { name, owner: owner.name }) : name"
        :aria-pressed="id === chosenId"
        @click="chosenId = id"
        @keydown.enter.space.prevent="chosenId = id"
        @keydown.escape="chosenId = undefined"
        v-on="outline ? {} : pins.handlersOf(id)"
      />
    </CampaignMap>
    <div class="stack aside">
      <RegionCard
        v-if="chosen"
        :key="chosen.territory.id"
        :region="chosen"
        :round
        @close="chosenId = undefined"
      />
      <template v-else>
        <p class="small soft">{{ t(atlas.coast ? 'map.hint' : 'map.pinHint') }}</p>
        <RealmList :round />
        <NewLineField
          :label="t('map.addOne')"
          :add="(name) => store.send({ type: 'addTerritories', names: [name] })"
        />
        <details>
          <summary>{{ t('map.change') }}</summary>
          <MapSetUp />
        </details>
      </template>
    </div>
  </div>
</template>

<style scoped>
.map-view {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) 17.5rem;
  gap: 1rem;
  min-height: 0;
  padding-bottom: 0.8rem;
}
.campaign-map {
  max-height: 100%;
  user-select: none;
}
.handle {
  fill: transparent;
  fill-rule: evenodd;
  outline: none;
  cursor: pointer;
}
.handle:hover {
  fill: #ffffff30;
}
.handle:focus-visible {
  stroke: #8c2b1f;
  stroke-dasharray: 6 6;
  stroke-width: 3;
}
.pin {
  cursor: move;
  touch-action: none;
}
.aside {
  position: relative;
  grid-auto-rows: max-content;
  gap: 0.55rem;
  padding: 3px;
  overflow-y: auto;
}
</style>
