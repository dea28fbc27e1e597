<script setup lang="ts">
import { Printer, Swords } from '@lucide/vue'
import { computed, ref } from 'vue'
import { incomeRound, paysIncomes } from '../../shared/campaign/map/holdings'
import { atlasOf } from '../../shared/campaign/map/regions'
import { takesOrders } from '../../shared/campaign/model/parts-in-use'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'
import { useView, type MapTab } from '../stores/view'
import ScreenFrame from '../ui/ScreenFrame.vue'
import TabBar from '../ui/TabBar.vue'
import MapRules from './MapRules.vue'
import MapSetUp from './MapSetUp.vue'
import MapView from './MapView.vue'
import OrdersPage from './OrdersPage.vue'
import TerritoryList from './TerritoryList.vue'
import TurnDialog from './TurnDialog.vue'

const store = useCampaign()
const view = useView()
const { t } = useWords()

const tabs = computed((): MapTab[] => {
  const { map, orders = {} } = store.campaign
  const hasOrders = takesOrders(store.campaign) || Object.keys(orders).length > 0
  return [
    'map',
    ...(hasOrders ? (['orders'] as const) : []),
    'list',
    ...(map ? (['rules'] as const) : []),
  ]
})
const first = store.campaign.map ? 'map' : 'list'
const tab = computed({
  get: () => tabs.value.find((it) => it === view.mapTab) ?? first,
  set: (chosen: MapTab) => (view.mapTab = chosen),
})
const isResolving = ref(false)

const latest = computed(() => store.campaign.rounds.length)
const slid = ref(Infinity)
/** Unset for today. */
const round = computed(() => (slid.value < latest.value ? slid.value : undefined))
const atlas = computed(() => atlasOf(store.campaign, round.value))
const roundName = computed(() => {
  if (round.value === undefined) return t('army.now')
  return round.value === 0 ? t('army.start') : t('army.after', { round: round.value })
})

function slide({ target }: Event): void {
  const to = target instanceof HTMLInputElement ? target.valueAsNumber : latest.value
  slid.value = to < latest.value ? to : Infinity
}
</script>

<template>
  <ScreenFrame :title="t('screen.map')" :fixed="tab === 'map' && Boolean(atlas)">
    <template #actions>
      <label v-if="latest > 0 && (tab === 'map' || tab === 'list')" class="check slider">
        <b>{{ roundName }}</b>
        <input
          type="range"
          min="0"
          :max="latest"
          :value="round ?? latest"
          :aria-label="t('standings.asOf')"
          :aria-valuetext="roundName"
          @input="slide"
        />
      </label>
      <button
        type="button"
        :disabled="store.campaign.territories.length === 0"
        @click="view.showSheets('map')"
      >
        <Printer /> {{ t('sheets.print') }}
      </button>
      <button
        v-if="tabs.includes('orders')"
        type="button"
        class="primary"
        @click="isResolving = true"
      >
        <Swords /> {{ t('turn.resolve', { round: latest + 1 }) }}
      </button>
    </template>
    <TabBar
      v-model="tab"
      :aria-label="t('screen.map')"
      :tabs
      :label="(each) => t(`map.tab.${each}`)"
    />
    <template v-if="tab === 'list'">
      <p class="soft">
        {{ t('territory.hint') }}
        <template v-if="paysIncomes(store.campaign) && latest > 0">{{
          t('territory.incomeFrom', { round: incomeRound(store.campaign, round) })
        }}</template>
      </p>
      <TerritoryList :round />
    </template>
    <OrdersPage v-else-if="tab === 'orders'" />
    <MapRules v-else-if="tab === 'rules'" />
    <MapView v-else-if="atlas" :atlas :round />
    <MapSetUp v-else class="card first-map" />
    <TurnDialog v-if="isResolving" @close="isResolving = false" />
  </ScreenFrame>
</template>

<style scoped>
.slider input {
  width: 12rem;
  margin-right: 1rem;
}
.first-map {
  max-width: 30rem;
}
</style>
