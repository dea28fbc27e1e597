<script setup lang="ts">
import { computed } from 'vue'
import { realmOf } from '../../shared/campaign/map/holdings'
import type { Player } from '../../shared/campaign/model/schema'
import { playerHistory } from '../../shared/campaign/reports/player-history'
import { present } from '../../shared/core/result'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'
import HistoryList from './HistoryList.vue'

const FIGURES = ['rank', 'points', 'won', 'drawn', 'lost'] as const

const props = defineProps<{ player: Player }>()
const store = useCampaign()
const { t, text, number } = useWords()

const standing = computed(() =>
  present(store.standings.find(({ player }) => player.id === props.player.id)),
)
const realm = computed(() => realmOf(store.campaign, props.player.id).map(({ name }) => text(name)))
</script>

<template>
  <div class="row figures">
    <p v-for="figure in FIGURES" :key="figure">
      <span class="caps">{{ t(`standings.${figure}`) }}</span>
      <b>{{ number(standing[figure]) }}</b>
    </p>
    <p v-if="realm.length" class="grow">{{ t('annals.holds', { names: realm }) }}</p>
  </div>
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
