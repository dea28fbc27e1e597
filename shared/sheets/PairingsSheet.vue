<script setup lang="ts">
import { playerOf, playersOn } from '../campaign/lookup'
import type { Campaign, Round } from '../campaign/schema'
import { standingsOf } from '../campaign/standings/standings'
import PlayerNames from '../figures/PlayerNames.vue'
import { armiesOn } from '../figures/roster-words'
import { useWords } from '../figures/use-words'
import { battleTitle } from '../figures/battle-words'

const props = defineProps<{ campaign: Campaign; round: Round; number: number }>()
const words = useWords()
const { t } = words

const COUNTS = ['points', 'played', 'won', 'drawn', 'lost', 'byes'] as const
const standings = props.number > 1 ? standingsOf(props.campaign, props.number - 1) : []
const namesOf = (ids: string[]): string[] => ids.map((id) => playerOf(props.campaign, id).name)
</script>

<template>
  <article class="sheet">
    <header class="sheet-head">
      <h1>{{ t('pack.pairings', { round: number }) }}</h1>
      <p>{{ words.date(round.date) }} · {{ t('pack.budget', { budget: round.budget }) }}</p>
    </header>

    <table class="roomy pairings">
      <thead>
        <tr>
          <th class="narrow">{{ t('round.table') }}</th>
          <th colspan="2">{{ t('round.players') }}</th>
          <th>{{ t('round.scenario') }}</th>
          <th class="score-column">{{ t('round.result') }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="battle in round.battles" :key="battle.id">
          <td class="table-number">{{ battle.table }}</td>
          <td v-for="(side, index) in battle.sides" :key="index" class="side">
            <PlayerNames :players="playersOn(campaign, side)" />
            <div class="detail">{{ armiesOn(campaign, side, words) }}</div>
          </td>
          <td>{{ battleTitle(battle, words) }}</td>
          <td class="score-column"><span class="blank" /> – <span class="blank" /></td>
        </tr>
      </tbody>
    </table>
    <p v-if="round.byes.length">{{ t('round.byeFor', { names: namesOf(round.byes) }) }}</p>
    <p v-if="round.absent.length">{{ t('round.absentees', { names: namesOf(round.absent) }) }}</p>

    <template v-if="standings.length">
      <h2>{{ t('standings.after', { round: number - 1 }) }}</h2>
      <table>
        <thead>
          <tr>
            <th class="narrow">{{ t('standings.rank') }}</th>
            <th>{{ t('standings.player') }}</th>
            <th v-for="count in COUNTS" :key="count" class="figure">
              {{ t(`standings.${count}`) }}
            </th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="standing in standings" :key="standing.player.id">
            <td>{{ standing.rank }}</td>
            <td><PlayerNames :players="[standing.player]" /></td>
            <td v-for="count in COUNTS" :key="count" class="figure">
              {{ words.number(standing[count]) }}
            </td>
          </tr>
        </tbody>
      </table>
    </template>
  </article>
</template>
