<script setup lang="ts">
import { realmOf } from '../../campaign/map/holdings'
import { atlasOf } from '../../campaign/map/regions'
import { planOf } from '../../campaign/model/calendar'
import { playerOf, playersOn } from '../../campaign/model/lookup'
import { isSettled, roundInForce } from '../../campaign/model/state-of-play'
import type { Campaign } from '../../campaign/model/schema'
import { endingOf } from '../../campaign/standings/ending'
import { raceOf } from '../../campaign/standings/race'
import { battleTitle, budgetOf } from '../../figures/battle-words'
import FinalPodium from '../../figures/FinalPodium.vue'
import CampaignMap from '../../figures/map/CampaignMap.vue'
import { scaleOfMap } from '../../figures/map/map-layout'
import PlayerNames from '../../figures/PlayerNames.vue'
import RaceChart from '../../figures/RaceChart.vue'
import { hasOwnBudgets, periodOf, roundBudgetOf } from '../../figures/round-words'
import RoundNotice from '../../figures/RoundNotice.vue'
import { useWords } from '../../figures/use-words'
import StandingsSheet from '../StandingsSheet.vue'

const { campaign } = defineProps<{ campaign: Campaign; stamp: string }>()
const words = useWords()
const { t, text, list } = words

const ending = endingOf(campaign)
const race = raceOf(campaign)
const laps = race[0]?.laps.length ?? 0
const atlas = atlasOf(campaign)
const inForce = roundInForce(campaign)
/** The rounds that still have games to come. */
const toPlay = campaign.rounds
  .map((round, index) => ({
    round,
    number: index + 1,
    battles: round.battles.filter((it) => !isSettled(it)),
  }))
  .filter(({ round, battles }) => battles.length > 0 || round.open)
const coming =
  inForce > campaign.rounds.length && campaign.calendar.find(({ round }) => round === inForce)
const realms = campaign.players
  .map((player) => ({ player, names: realmOf(campaign, player.id).map(({ name }) => text(name)) }))
  .filter(({ names }) => names.length > 0)
  .sort((a, b) => b.names.length - a.names.length)
</script>

<template>
  <header class="masthead">
    <h1>{{ campaign.name }}</h1>
    <p>{{ stamp }}</p>
  </header>
  <FinalPodium v-if="ending" :campaign :ending />

  <section v-if="coming && !ending">
    <h2>{{ t('calendar.coming', { round: inForce }) }}</h2>
    <p class="detail">{{ periodOf(coming, words) }}</p>
    <RoundNotice :plan="coming" />
  </section>

  <section v-for="{ round, number, battles } in toPlay" :key="round.id">
    <h2>{{ t('news.toPlay', { round: number }) }}</h2>
    <p class="detail">
      {{ periodOf(planOf(campaign, number), words) }} · {{ roundBudgetOf(round, words) }}
    </p>
    <RoundNotice :plan="planOf(campaign, number)" />
    <div v-for="battle in battles" :key="battle.id" class="fixture">
      <b class="table-number">{{ battle.table }}</b>
      <div>
        <PlayerNames :players="playersOn(campaign, battle.sides[0])" /> {{ t('round.versus') }}
        <PlayerNames :players="playersOn(campaign, battle.sides[1])" />
        <div class="detail">{{ battleTitle(campaign, battle, words) }}</div>
        <div v-if="hasOwnBudgets(battle, round)" class="detail">
          {{ battle.sides.map((side) => budgetOf(side, words)).join(' – ') }}
        </div>
      </div>
    </div>
    <p v-if="round.byes.length">
      {{ t('round.byeFor', { names: round.byes.map((id) => playerOf(campaign, id).name) }) }}
    </p>
  </section>

  <div class="wide" role="group" tabindex="0" :aria-label="t('screen.standings')">
    <StandingsSheet :campaign :round="laps" current />
  </div>

  <section v-if="laps > 1">
    <h2>{{ t('standings.tab.race') }}</h2>
    <div
      class="wide"
      :style="{ '--least': `${180 + 26 * laps}px` }"
      role="group"
      tabindex="0"
      :aria-label="t('standings.tab.race')"
    >
      <RaceChart :race :width="Math.max(380, 196 + 30 * laps)" />
    </div>
    <p class="detail">{{ t('standings.race') }}</p>
  </section>

  <section v-if="atlas ?? realms.length">
    <h2>{{ t('screen.map') }}</h2>
    <!-- On a phone the map keeps the width at which its names can be read, and is moved by a finger. -->
    <div
      v-if="atlas"
      class="map-window"
      tabindex="0"
      :style="{ '--least-width': `${Math.round(800 / scaleOfMap(atlas))}px` }"
    >
      <CampaignMap
        :campaign
        :atlas
        :stakes-of="toPlay.length ? campaign.rounds.length : undefined"
      />
    </div>
    <p v-for="{ player, names } in realms" :key="player.id">
      <PlayerNames :players="[player]" /> {{ list(names) }}
    </p>
  </section>
</template>
