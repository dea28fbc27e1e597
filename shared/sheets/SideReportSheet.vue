<!-- One side's private report, with the form on which it writes its orders. -->
<script setup lang="ts">
import { atlasOf } from '../campaign/map/regions'
import type { Campaign } from '../campaign/model/schema'
import { playerView } from '../campaign/reports/player-view'
import { sideReportOf } from '../campaign/reports/side-report'
import CampaignMap from '../figures/map/CampaignMap.vue'
import { trailsOfRound } from '../figures/map/map-layout'
import RealmLegend from '../figures/map/RealmLegend.vue'
import { useWords } from '../figures/use-words'
import TickBoxes from './TickBoxes.vue'

const { campaign, playerId } = defineProps<{ campaign: Campaign; playerId: string }>()
const { t, tell, text } = useWords()

const report = sideReportOf(campaign, playerId)
const view = playerView(campaign, { playerId })
const atlas = atlasOf(campaign)
const sections = [
  { title: t('report.past'), lines: report.past.map(tell) },
  {
    title: t('report.sightings'),
    lines: report.sightings.length > 0 ? report.sightings.map(tell) : [t('report.nobodyInSight')],
  },
  { title: t('report.regions'), lines: report.regions.map(tell) },
].filter(({ lines }) => lines.length > 0)
</script>

<template>
  <article class="sheet side-report">
    <header class="sheet-head">
      <h1>{{ tell(report.title) }}</h1>
      <p>{{ t('report.private') }}</p>
    </header>
    <CampaignMap
      v-if="atlas"
      :campaign="view"
      :atlas
      :trails="trailsOfRound(view, campaign.rounds.length)"
    />
    <RealmLegend :campaign="view" />
    <p v-for="{ title, lines } in sections" :key="title">
      <b>{{ title }}.</b> {{ lines.join(' · ') }}
    </p>
    <table v-if="report.forces.length">
      <thead>
        <tr>
          <th>{{ t('report.forces') }}</th>
          <th>{{ t('report.ways') }}</th>
          <th>{{ t('report.orders') }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ name, place, state, units, ways, actions } in report.forces" :key="name">
          <td>
            <b>{{ name }}</b> · {{ tell(place) }}
            <div class="detail">{{ tell(state) }}</div>
            <div class="detail">{{ units.join(', ') }}</div>
          </td>
          <td class="detail">{{ ways.map(tell).join(' · ') }}</td>
          <td class="order-form">
            <div class="write-in"><TickBoxes :count="1" /> {{ t('report.marchTo') }}</div>
            <span v-for="choice in [t('orders.hold'), ...actions.map(text)]" :key="choice">
              <TickBoxes :count="1" /> {{ choice }}
            </span>
          </td>
        </tr>
      </tbody>
    </table>
  </article>
</template>
