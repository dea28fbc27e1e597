<script setup lang="ts">
import { computed } from 'vue'
import type { Campaign } from '../campaign/model/schema'
import { awardsOf } from '../campaign/reports/awards'
import { podiumOf, type Ending } from '../campaign/standings/ending'
import { standingsOf } from '../campaign/standings/standings'
import { teamStandings } from '../campaign/standings/teams'
import PlayerArms from './PlayerArms.vue'
import PlayerNames from './PlayerNames.vue'
import { useWords } from './use-words'

const props = defineProps<{ campaign: Campaign; ending: Ending }>()
const { t, tell } = useWords()

const podium = computed(() => podiumOf(props.campaign, props.ending))
const awards = computed(() => awardsOf(props.campaign))
const firstTeams = computed(() =>
  teamStandings(props.campaign, standingsOf(props.campaign)).flatMap(({ rank, team }) =>
    rank === 1 ? team.name : [],
  ),
)
</script>

<template>
  <section class="finale">
    <p>
      {{ tell(ending.told) }}
      <b v-if="firstTeams.length && !ending.victor">{{
        t('finale.firstTeam', { names: firstTeams })
      }}</b>
    </p>
    <ol class="podium">
      <li v-for="{ rank, standing } in podium" :key="standing.player.id" :class="`step-${rank}`">
        <PlayerArms :arms="standing.player" />
        <b>{{ standing.player.name }}</b>
        <span class="step">
          <b>{{ rank }}</b> {{ t('count.points', { count: standing.points }) }}
        </span>
      </li>
    </ol>
    <template v-for="{ standing, why } in podium" :key="standing.player.id">
      <p v-if="why" class="why">{{ tell(why) }}</p>
    </template>
    <template v-if="awards.length">
      <h2>{{ t('finale.awards') }}</h2>
      <ul class="awards">
        <li v-for="({ name, players, told }, at) in awards" :key="at">
          <h3>{{ tell(name) }}</h3>
          <PlayerNames :players />
          <p v-if="told">{{ tell(told) }}</p>
        </li>
      </ul>
    </template>
  </section>
</template>
