<script setup lang="ts">
import { computed, ref, shallowRef, watch } from 'vue'
import { standingForces } from '../../shared/campaign/forces/standing-forces'
import { regionsById, type Atlas } from '../../shared/campaign/map/regions'
import { hasForces, takesOrders } from '../../shared/campaign/model/parts-in-use'
import { describeTurn } from '../../shared/campaign/reports/turn-words'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'
import NewLineField from '../ui/NewLineField.vue'
import ForceButtons from './ForceButtons.vue'
import ForceCard from './ForceCard.vue'
import type { Brush } from './map-tools'
import MapSetUp from './MapSetUp.vue'
import MapStage from './MapStage.vue'
import MapToolbar from './MapToolbar.vue'
import RealmList from './RealmList.vue'
import RegionCard from './RegionCard.vue'

const props = defineProps<{ atlas: Atlas; round: number | undefined }>()
const store = useCampaign()
const { t, tell } = useWords()

const regionId = ref<string>()
const forceId = ref<string>()
const brush = shallowRef<Brush>({ tool: 'select', terrain: 'forest', ownerId: '', border: 'road' })

const region = computed(() => regionsById(props.atlas).get(regionId.value ?? ''))
const forces = computed(() => standingForces(store.campaign, props.round))
const force = computed(() =>
  forces.value.find(({ id }) => id === forceId.value && props.round === undefined),
)
// The outline follows the chosen force when it is moved.
watch(force, (chosen) => chosen && (regionId.value = chosen.regionId))

const hint = computed(() => {
  const { tool } = brush.value
  if (tool !== 'select') return t(`map.toolHint.${tool}`)
  if (hasForces(store.campaign)) {
    return t(takesOrders(store.campaign) ? 'map.toolHint.order' : 'map.toolHint.place')
  }
  return t(store.campaign.map?.kind === 'picture' && !props.atlas.grid ? 'map.pinHint' : 'map.hint')
})
const turn = computed(() =>
  describeTurn(store.campaign, props.round ?? store.campaign.rounds.length),
)
</script>

<template>
  <div class="map-view">
    <div class="drawing">
      <MapToolbar
        v-model="brush"
        :inert="round !== undefined"
        :class="{ past: round !== undefined }"
      />
      <MapStage v-model:region-id="regionId" v-model:force-id="forceId" :atlas :round :brush />
    </div>
    <div class="stack aside">
      <ForceCard v-if="force" :key="force.id" :force @close="forceId = regionId = undefined" />
      <RegionCard
        v-else-if="region"
        :key="region.territory.id"
        :region
        :round
        @close="regionId = undefined"
        @force="forceId = $event"
      />
      <template v-else>
        <p v-if="round === undefined" class="small soft">{{ hint }}</p>
        <RealmList :round />
        <template v-if="forces.some((it) => !it.regionId)">
          <h3>{{ t('forces.scattered') }}</h3>
          <ForceButtons :forces="forces.filter((it) => !it.regionId)" @choose="forceId = $event" />
        </template>
        <details v-if="turn.length" :open="round !== undefined">
          <summary>{{ t('turn.of', { round: round ?? store.campaign.rounds.length }) }}</summary>
          <p v-for="(line, at) in turn" :key="at" class="small">{{ tell(line) }}</p>
        </details>
        <NewLineField
          v-if="!atlas.grid"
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
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) 19rem;
  gap: 1rem;
  min-height: 0;
  margin-top: -0.5rem;
  padding-bottom: 0.8rem;
}
.drawing {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  gap: 0.3rem;
}
.past {
  visibility: hidden;
}
.aside {
  position: relative;
  grid-auto-rows: max-content;
  gap: 0.55rem;
  padding: 3px;
  overflow-y: auto;
}
.aside :deep(.row .name) {
  font: 600 1.15rem var(--serif);
}
.aside :deep(.check > select) {
  max-width: 11rem;
}
</style>
