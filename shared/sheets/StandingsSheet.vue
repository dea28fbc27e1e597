<script setup lang="ts">
import type { Campaign } from '../campaign/model/schema'
import { standingsOf } from '../campaign/standings/standings'
import { teamStandings } from '../campaign/standings/teams'
import PlayerNames from '../figures/PlayerNames.vue'
import { useWords } from '../figures/use-words'

const COUNTS = ['points', 'won', 'drawn', 'lost', 'byes'] as const

const { campaign, round, current } = defineProps<{
  campaign: Campaign
  round: number
  /** With the byes and adjustments of a round that has no result yet. */
  current?: boolean
}>()
const { t, number } = useWords()

const standings = standingsOf(campaign, current ? undefined : round)
const teams = teamStandings(campaign, standings, round)
</script>

<template>
  <section class="standings">
    <h2>{{ round ? t('standings.after', { round }) : t('screen.standings') }}</h2>
    <p v-if="teams.length" class="teams">
      <span v-for="{ rank, team, points } in teams" :key="team.id">
        {{ rank }}. <b>{{ team.name }}</b> {{ t('count.points', { count: points }) }}
      </span>
    </p>
    <table>
      <thead>
        <tr>
          <th class="narrow">{{ t('standings.rank') }}</th>
          <th>{{ t('standings.player') }}</th>
          <th v-for="count in COUNTS" :key="count" class="figure" :class="count">
            {{ t(`standings.${count}`) }}
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="standing in standings" :key="standing.player.id">
          <td>{{ standing.rank }}</td>
          <td><PlayerNames :players="[standing.player]" /></td>
          <td v-for="count in COUNTS" :key="count" class="figure" :class="count">
            {{ number(standing[count]) }}
          </td>
        </tr>
      </tbody>
    </table>
  </section>
</template>
