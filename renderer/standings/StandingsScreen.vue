<script setup lang="ts">
import { computed, defineAsyncComponent, ref } from 'vue'
import { hasAftermath } from '../../shared/campaign/model/parts-in-use'
import { endingOf } from '../../shared/campaign/standings/ending'
import { raceOf } from '../../shared/campaign/standings/race'
import { midRoundTitle } from '../../shared/campaign/standings/title'
import FinalPodium from '../../shared/figures/FinalPodium.vue'
import RaceChart from '../../shared/figures/RaceChart.vue'
import { useWords } from '../../shared/figures/use-words'
import RoundChoice from '../aftermath/RoundChoice.vue'
import { useCampaign } from '../stores/campaign'
import { useView, type StandingsTab } from '../stores/view'
import EmptyState from '../ui/EmptyState.vue'
import ScreenFrame from '../ui/ScreenFrame.vue'
import TabBar from '../ui/TabBar.vue'
import ArmiesTable from './ArmiesTable.vue'
import StandingsTable from './StandingsTable.vue'

const ForecastPage = defineAsyncComponent(() => import('../forecast/ForecastPage.vue'))

const store = useCampaign()
const view = useView()
const { t, tell } = useWords()

const chosenRound = ref<number>()
const round = computed(() => Math.min(chosenRound.value ?? Infinity, store.campaign.rounds.length))
const ending = computed(() => endingOf(store.campaign))
const race = computed(() => raceOf(store.campaign, round.value))

const tabs = computed((): StandingsTab[] => [
  'table',
  'race',
  ...(hasAftermath(store.campaign) ? (['armies'] as const) : []),
  ending.value ? 'podium' : 'forecast',
])
const tab = computed({
  get: () => (tabs.value.includes(view.standings) ? view.standings : 'table'),
  set: (chosen) => (view.standings = chosen),
})
const hasPlayers = computed(() => store.campaign.players.length > 0)
const subtitle = computed(() => {
  const midRound = midRoundTitle(store.campaign, round.value)
  if (midRound && tab.value !== 'forecast') return tell(midRound)
  return hasPlayers.value && tab.value === 'table' ? t('standings.hint') : ''
})
</script>

<template>
  <ScreenFrame :title="t('screen.standings')" :subtitle="subtitle">
    <template #actions
      ><RoundChoice v-if="tab !== 'podium' && tab !== 'forecast'" v-model="chosenRound"
    /></template>

    <EmptyState v-if="!hasPlayers" :title="t('next.addPlayers')" :text="t('standings.empty')">
      <button type="button" class="primary" @click="view.showPlayer(undefined)">
        {{ t('players.add') }}
      </button>
    </EmptyState>
    <template v-else>
      <TabBar
        v-model="tab"
        :aria-label="t('screen.standings')"
        :tabs
        :label="(each) => t(`standings.tab.${each}`)"
      />
      <StandingsTable v-if="tab === 'table'" :round />
      <ArmiesTable v-else-if="tab === 'armies'" :round />
      <ForecastPage v-else-if="tab === 'forecast'" />
      <FinalPodium v-else-if="tab === 'podium' && ending" :campaign="store.campaign" :ending />
      <template v-else>
        <p class="soft">{{ t(race.length ? 'standings.race' : 'standings.noRace') }}</p>
        <RaceChart v-if="race.length" class="chart-of-race" :race />
      </template>
    </template>
  </ScreenFrame>
</template>

<style scoped>
.chart-of-race {
  max-width: 68rem;
}
</style>
