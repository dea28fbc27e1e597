<script setup lang="ts">
import { computed } from 'vue'
import { realmOf } from '../../shared/campaign/map/holdings'
import { hasAftermath } from '../../shared/campaign/model/parts-in-use'
import type { Player } from '../../shared/campaign/model/schema'
import { POINTS } from '../../shared/campaign/model/tracks'
import { stateAfter } from '../../shared/campaign/progress/state'
import { playerHistory } from '../../shared/campaign/reports/player-history'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'
import HistoryList from './HistoryList.vue'
import TrackAccounts from './TrackAccounts.vue'

const FIGURES = ['rank', 'points', 'won', 'drawn', 'lost'] as const

const props = defineProps<{ player: Player }>()
const store = useCampaign()
const { t, text, number } = useWords()

/** A guest has no standing. */
const standing = computed(() => store.standings.find(({ player }) => player.id === props.player.id))
/** The army's tracks are on its own page, if it has one. */
const entries = computed(() => {
  const { id, armyId, teamId } = props.player
  const holders = [id, teamId, hasAftermath(store.campaign) ? undefined : armyId]
  const state = stateAfter(store.campaign)
  return holders.flatMap((it) => state.entriesOf(it)).filter(({ trackId }) => trackId !== POINTS)
})
const realm = computed(() => realmOf(store.campaign, props.player.id).map(({ name }) => text(name)))
</script>

<template>
  <div v-if="standing" class="row figures">
    <p v-for="figure in FIGURES" :key="figure">
      <span class="caps">{{ t(`standings.${figure}`) }}</span>
      <b>{{ number(standing[figure]) }}</b>
    </p>
    <p v-if="realm.length" class="grow">{{ t('annals.holds', { names: realm }) }}</p>
  </div>
  <TrackAccounts :entries />
  <HistoryList :events="playerHistory(store.campaign, player)" />
</template>

<style scoped>
.figures {
  gap: 2rem;
}
.figures b {
  display: block;
  font: 600 1.5rem var(--serif);
}
</style>
