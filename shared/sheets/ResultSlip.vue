<!-- The slip follows the entry form: the two scores, then the units in its slot. With no battle, it is blank. -->
<script setup lang="ts">
import { namesOn, playersOn } from '../campaign/model/lookup'
import type { Battle, Campaign } from '../campaign/model/schema'
import { settingsAt } from '../campaign/model/settings'
import { trackColumns } from '../campaign/progress/state'
import { scaleRows } from '../campaign/reports/house-rules'
import { narrowestWin, scaleFor, scaleOf, worthOf } from '../campaign/results/scales'
import { scenarioOf } from '../campaign/scenarios/scenarios'
import { SIDES } from '../core/pair'
import PlayerNames from '../figures/PlayerNames.vue'
import { useWords } from '../figures/use-words'

const { campaign, battle, round } = defineProps<{
  campaign: Campaign
  battle?: Battle
  round: number
}>()
const { t, tell, text } = useWords()

const settings = settingsAt(campaign, round)
const scenario = battle && scenarioOf(campaign, battle.scenario)
const margin = narrowestWin(scenario ? scaleFor(settings, scenario) : scaleOf(settings)).from
const worth = scenario ? worthOf(settings, scenario) : 1
const tracks = trackColumns(campaign)
const stake = campaign.territories.find(({ id }) => id === battle?.territoryId)
</script>

<template>
  <section class="slip">
    <header class="army-head">
      <h2 v-if="battle">
        {{ t('pack.slip') }} · {{ t('round.andTable', { round, table: battle.table }) }}
      </h2>
      <h2 v-else>
        {{ t('pack.slip') }} · {{ t('standings.round') }} <span class="blank" />
        {{ t('round.table') }} <span class="blank" />
      </h2>
      <p class="detail">
        {{ worth === 1 ? '' : t('pack.worth', { worth }) }}
        <template v-if="!settings.scale">{{
          margin > 0 ? t('pack.winsByMargin', { margin }) : t('pack.winsByAny')
        }}</template>
      </p>
    </header>
    <p v-if="stake">
      <b>{{ t('territory.atStake', { name: stake.name }) }}.</b> {{ text(stake.bonus) }}
    </p>
    <p v-if="settings.scale" class="detail">{{ scaleRows(settings).map(tell).join(' ') }}</p>
    <table class="roomy">
      <thead>
        <tr>
          <th>{{ t('standings.player') }}</th>
          <th class="pencil wide">{{ scenario ? tell(scenario.score) : t('pack.score') }}</th>
          <th class="pencil">{{ t('pack.winner') }}</th>
          <th class="pencil">{{ t('outcome.forfeit') }}</th>
          <th v-if="scenario?.canRout" class="pencil">{{ t('pack.routed') }}</th>
          <th class="pencil wide">{{ t('pack.initials') }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="side in SIDES" :key="side">
          <td><PlayerNames v-if="battle" :players="playersOn(campaign, battle.sides[side])" /></td>
          <td class="pencil" />
          <td v-for="box in scenario?.canRout ? 3 : 2" :key="box" class="pencil">
            <span class="box" />
          </td>
          <td class="pencil" />
        </tr>
      </tbody>
    </table>
    <p class="ticks">
      <span v-if="tracks.length" class="slip-tracks"
        ><span v-for="side in SIDES" :key="side" class="slip-tracks">
          <b v-if="battle">{{ namesOn(campaign, battle.sides[side]).join(', ') }}</b>
          <b v-else>{{ t('standings.player') }} {{ side + 1 }}</b>
          <span v-for="track in tracks" :key="track.id"
            >{{ text(track.name) }} <span class="blank"
          /></span> </span
      ></span>
      <span class="ticks">
        <span><span class="box" /> {{ t('outcome.draw') }}</span>
        <span><span class="box" /> {{ t('entry.postponed') }}</span>
      </span>
      <span class="detail">{{ campaign.name }}</span>
    </p>
    <slot />
  </section>
</template>
