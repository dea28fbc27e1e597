<script setup lang="ts">
import { computed } from 'vue'
import { leftOutOfForecast } from '../../shared/campaign/forecast/scoring'
import { activePlayers, playerOf } from '../../shared/campaign/model/lookup'
import PlayerNames from '../../shared/figures/PlayerNames.vue'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'
import RunawayComparison from './RunawayComparison.vue'
import { useForecast } from './use-forecast'

const store = useCampaign()
const { t, tell, percent } = useWords()

const lastRound = computed(() =>
  Math.max(store.campaign.plannedRounds, store.campaign.rounds.length),
)
const leftOut = computed(() => leftOutOfForecast(store.campaign))
const answer = useForecast(() => ({
  campaign: { ...store.campaign, pictures: {} },
  lastRound: lastRound.value,
}))
</script>

<template>
  <div class="halves">
    <section class="stack">
      <h2 class="ruled">{{ t('forecast.title', { round: lastRound }) }}</h2>
      <template v-if="answer.forecast">
        <table class="ledger">
          <tbody>
            <tr v-for="{ playerId, chance } in answer.forecast.titles" :key="playerId">
              <th scope="row"><PlayerNames :players="[playerOf(store.campaign, playerId)]" /></th>
              <td class="odds-bar">
                <span v-if="chance" :style="{ width: `${100 * chance}%` }" />
              </td>
              <td class="figure chance">{{ percent(chance) }}</td>
            </tr>
          </tbody>
        </table>
        <p class="small">
          {{
            t('forecast.margin', {
              seasons: answer.forecast.seasons,
              margin: Math.round(1000 * answer.forecast.margin) / 10,
            })
          }}
        </p>
        <p v-if="store.campaign.rounds.length === 0">
          {{ t('forecast.ownRunaway', { share: percent(answer.forecast.runaway) }) }}
        </p>
      </template>
      <progress v-else :value="answer.progress" :aria-label="t('forecast.working')" />
    </section>
    <div class="stack loose">
      <section class="stack">
        <h2 class="ruled">{{ t('forecast.compare') }}</h2>
        <RunawayComparison :players="activePlayers(store.campaign).length" :rounds="lastRound" />
      </section>
      <section class="stack">
        <h2 class="ruled">{{ t('forecast.modelTitle') }}</h2>
        <p class="small soft">{{ t('forecast.model') }}</p>
        <template v-if="leftOut.length">
          <p class="small">{{ t('forecast.leftOut.title') }}</p>
          <ul class="small soft">
            <li v-for="(line, at) in leftOut" :key="at">{{ tell(line) }}</li>
          </ul>
        </template>
      </section>
    </div>
  </div>
</template>

<style scoped>
.odds-bar {
  width: 50%;
}
.chance {
  font-weight: 600;
}
</style>
