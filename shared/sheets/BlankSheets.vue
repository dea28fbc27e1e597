<!-- For an evening without the laptop: pairings, rosters and slips to fill in by hand. -->
<script setup lang="ts">
import { firstOpenRound } from '../campaign/model/state-of-play'
import { unitTracks } from '../campaign/model/parts-in-use'
import type { Campaign } from '../campaign/model/schema'
import { settingsAt } from '../campaign/model/settings'
import { useWords } from '../figures/use-words'
import ArmySheet from './ArmySheet.vue'
import PairingsTable from './PairingsTable.vue'
import ResultSlip from './ResultSlip.vue'
import OrderOfBattle from './morale/OrderOfBattle.vue'

const TABLES = 18

const { campaign } = defineProps<{ campaign: Campaign }>()
const { t } = useWords()

const round = firstOpenRound(campaign)
const { moraleTables } = settingsAt(campaign, round)
</script>

<template>
  <article class="sheet">
    <header class="sheet-head">
      <h1>{{ t('standings.round') }} <span class="blank" /></h1>
      <p>
        {{ t('round.date') }} <span class="blank" /><span class="blank" /> {{ t('setting.budget') }}
        <span class="blank" />
      </p>
    </header>
    <PairingsTable>
      <tr v-for="table in TABLES" :key="table">
        <td class="table-number">{{ table }}</td>
        <td v-for="cell in 3" :key="cell" class="pencil" :class="{ side: cell < 3 }" />
        <td class="score-column"><span class="blank" /> – <span class="blank" /></td>
      </tr>
    </PairingsTable>
  </article>
  <article class="sheet">
    <ArmySheet
      v-for="army in 2"
      :key="army"
      :veterans="[]"
      :tracks="unitTracks(campaign)"
      :blank-rows="13"
    />
  </article>
  <article v-if="campaign.ruleSets.includes('morale')" class="sheet">
    <OrderOfBattle
      v-for="army in 2"
      :key="army"
      :force="{ names: [], units: [] }"
      :field="{ losses: {} }"
      :tables="moraleTables"
    />
  </article>
  <article class="sheet"><ResultSlip v-for="slip in 4" :key="slip" :campaign :round /></article>
</template>
