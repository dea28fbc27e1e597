<script setup lang="ts">
import { playersOn } from '../campaign/model/lookup'
import type { Campaign } from '../campaign/model/schema'
import { present } from '../core/result'
import { battleTitle } from '../figures/battle-words'
import PlayerNames from '../figures/PlayerNames.vue'
import { armiesOn } from '../figures/roster-words'
import { useWords } from '../figures/use-words'
import { placesByName } from './news/tables'
import PairingsTable from './PairingsTable.vue'

const props = defineProps<{ campaign: Campaign; number: number }>()
const words = useWords()
const { t, text } = words

const round = present(props.campaign.rounds[props.number - 1])
const stakeOf = (id: string | undefined): string =>
  text(props.campaign.territories.find((it) => it.id === id)?.name ?? '')
</script>

<template>
  <header class="sheet-head">
    <h1>{{ t('pack.pairings', { round: number }) }}</h1>
    <p>{{ words.date(round.date) }} · {{ t('pack.budget', { budget: round.budget }) }}</p>
  </header>

  <PairingsTable v-if="round.battles.length">
    <tr v-for="battle in round.battles" :key="battle.id">
      <td class="table-number">{{ battle.table }}</td>
      <td v-for="(side, index) in battle.sides" :key="index" class="side">
        <PlayerNames :players="playersOn(campaign, side)" />
        <div class="detail">{{ armiesOn(campaign, side, words) }}</div>
      </td>
      <td>
        {{ battleTitle(campaign, battle, words) }}
        <div class="detail">{{ stakeOf(battle.territoryId) }}</div>
      </td>
      <td class="score-column"><span class="blank" /> – <span class="blank" /></td>
    </tr>
  </PairingsTable>

  <h2>{{ t('pack.byName') }}</h2>
  <ul class="by-name">
    <li v-for="{ player, place } in placesByName(campaign, round, words)" :key="player.id">
      <PlayerNames :players="[player]" /> <span class="unbroken">{{ place }}</span>
    </li>
  </ul>
</template>
