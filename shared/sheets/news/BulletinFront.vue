<script setup lang="ts">
import { realmOf } from '../../campaign/map/holdings'
import { atlasOf } from '../../campaign/map/regions'
import { allBattles, isSettled, playerOf, playersOn } from '../../campaign/model/lookup'
import type { Campaign } from '../../campaign/model/schema'
import { endingOf } from '../../campaign/reports/ending'
import { raceOf } from '../../campaign/standings/race'
import { groupBy } from '../../core/lists'
import { battleTitle } from '../../figures/battle-words'
import FinalPodium from '../../figures/FinalPodium.vue'
import CampaignMap from '../../figures/map/CampaignMap.vue'
import PlayerNames from '../../figures/PlayerNames.vue'
import RaceChart from '../../figures/RaceChart.vue'
import { useWords } from '../../figures/use-words'
import StandingsSheet from '../StandingsSheet.vue'

const { campaign } = defineProps<{ campaign: Campaign; stamp: string }>()
const words = useWords()
const { t, text, list } = words

const ending = endingOf(campaign)
const race = raceOf(campaign)
const laps = race[0]?.laps.length ?? 0
const atlas = atlasOf(campaign)
const toPlay = groupBy(
  allBattles(campaign).filter(({ battle }) => !isSettled(battle)),
  ({ round }) => round,
)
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

  <section v-for="[round, battles] in toPlay" :key="round.id">
    <h2>{{ t('news.toPlay', { round: battles[0]?.number ?? 0 }) }}</h2>
    <p class="detail">
      {{ words.date(round.date) }} · {{ t('pack.budget', { budget: round.budget }) }}
    </p>
    <div v-for="{ battle } in battles" :key="battle.id" class="fixture">
      <b class="table-number">{{ battle.table }}</b>
      <div>
        <PlayerNames :players="playersOn(campaign, battle.sides[0])" /> {{ t('round.versus') }}
        <PlayerNames :players="playersOn(campaign, battle.sides[1])" />
        <div class="detail">{{ battleTitle(campaign, battle, words) }}</div>
      </div>
    </div>
    <p v-if="round.byes.length">
      {{ t('round.byeFor', { names: round.byes.map((id) => playerOf(campaign, id).name) }) }}
    </p>
  </section>

  <StandingsSheet :campaign :round="laps" current />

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
    <CampaignMap
      v-if="atlas"
      :campaign
      :atlas
      :stakes-of="toPlay.size ? campaign.rounds.length : undefined"
    />
    <p v-for="{ player, names } in realms" :key="player.id">
      <PlayerNames :players="[player]" /> {{ list(names) }}
    </p>
  </section>
</template>
