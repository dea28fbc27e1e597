<script setup lang="ts">
import { playersOn } from '../campaign/lookup'
import { SCENARIOS } from '../campaign/scenarios/scenarios'
import type { Battle, Campaign } from '../campaign/schema'
import { settingsAt } from '../campaign/settings'
import { marginToWin } from '../campaign/standings/verdict'
import PlayerNames from '../figures/PlayerNames.vue'
import { useWords } from '../figures/use-words'

const props = defineProps<{ campaign: Campaign; battle: Battle; round: number }>()
const { t } = useWords()

const { canRout } = SCENARIOS[props.battle.scenario]
const margin = marginToWin(props.battle, settingsAt(props.campaign, props.round))
</script>

<template>
  <section class="slip">
    <header class="army-head">
      <h2>{{ t('pack.slip') }} · {{ t('round.andTable', { round, table: battle.table }) }}</h2>
      <p class="detail">
        {{ margin > 0 ? t('pack.winsByMargin', { margin }) : t('pack.winsByAny') }}
      </p>
    </header>
    <table class="roomy">
      <thead>
        <tr>
          <th>{{ t('standings.player') }}</th>
          <th class="pencil wide">{{ t(`scenario.${battle.scenario}.score`) }}</th>
          <th class="pencil">{{ t('pack.winner') }}</th>
          <th v-if="canRout" class="pencil">{{ t('pack.routed') }}</th>
          <th class="pencil">{{ t('outcome.forfeit') }}</th>
          <th class="pencil wide">{{ t('pack.initials') }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="(side, index) in battle.sides" :key="index">
          <td><PlayerNames :players="playersOn(campaign, side)" /></td>
          <td class="pencil" />
          <td class="pencil"><span class="box" /></td>
          <td v-if="canRout" class="pencil"><span class="box" /></td>
          <td class="pencil"><span class="box" /></td>
          <td class="pencil" />
        </tr>
      </tbody>
    </table>
    <p class="ticks">
      <span><span class="box" /> {{ t('outcome.draw') }}</span>
      <span><span class="box" /> {{ t('entry.postponed') }}</span>
      <span class="detail">{{ campaign.name }}</span>
    </p>
  </section>
</template>
