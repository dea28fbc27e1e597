<script setup lang="ts">
import type { Hall } from '../../shared/campaign/phones/hall'
import { useWords } from '../../shared/figures/use-words'
import FixtureList from './FixtureList.vue'
import StandingsList from './StandingsList.vue'

defineProps<{ hall: Hall; playerId: string }>()
const { t, tell } = useWords()
</script>

<template>
  <section>
    <h2>{{ hall.midRound ? tell(hall.midRound) : t('screen.standings') }}</h2>
    <StandingsList :teams="hall.teams" :standings="hall.standings" :player-id />
  </section>
  <section v-if="hall.fixtures.length">
    <h2 class="ruled">{{ t('round.number', { round: hall.round }) }}</h2>
    <FixtureList :fixtures="hall.fixtures" />
  </section>
</template>
