<script setup lang="ts">
import type { Campaign } from '../campaign/model/schema'
import { trackColumns } from '../campaign/progress/state'
import { standingsOf } from '../campaign/standings/standings'
import { teamStandings } from '../campaign/standings/teams'
import { standingsTitleAfter } from '../campaign/standings/title'
import PlayerNames from '../figures/PlayerNames.vue'
import { teamTracksOf } from '../figures/round-words'
import TrackValue from '../figures/TrackValue.vue'
import { useWords } from '../figures/use-words'

const COUNTS = ['points', 'won', 'drawn', 'lost', 'byes'] as const

const { campaign, round, current } = defineProps<{
  campaign: Campaign
  round: number
  /** With the byes and adjustments of a round that has no result yet. */
  current?: boolean
}>()
const words = useWords()
const { t, text, number } = words

const shown = current ? campaign.rounds.length : round
const standings = standingsOf(campaign, shown)
const teams = teamStandings(campaign, standings, shown)
const tracks = trackColumns(campaign)
</script>

<template>
  <section class="standings">
    <h2>{{ words.tell(standingsTitleAfter(campaign, round)) }}</h2>
    <p v-if="teams.length" class="teams">
      <span v-for="{ rank, team, points } in teams" :key="team.id">
        {{ rank }}. <b>{{ team.name }}</b>
        {{
          [
            t('count.points', { count: points }),
            ...teamTracksOf(campaign, team.id, shown, words),
          ].join(' · ')
        }}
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
          <th v-for="track in tracks" :key="track.id" class="figure">{{ text(track.name) }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="standing in standings" :key="standing.player.id">
          <td>{{ standing.rank }}</td>
          <td><PlayerNames :players="[standing.player]" /></td>
          <td v-for="count in COUNTS" :key="count" class="figure" :class="count">
            {{ number(standing[count]) }}
          </td>
          <td v-for="track in tracks" :key="track.id" class="figure">
            <TrackValue :campaign :track :player="standing.player" :round="shown" />
          </td>
        </tr>
      </tbody>
    </table>
  </section>
</template>
