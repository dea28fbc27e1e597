<script setup lang="ts">
import { computed } from 'vue'
import { playerOf, playersOn } from '../../shared/campaign/model/lookup'
import type { Battle } from '../../shared/campaign/model/schema'
import { describeResult } from '../../shared/campaign/results/result-words'
import { battleTitle } from '../../shared/figures/battle-words'
import PlayerNames from '../../shared/figures/PlayerNames.vue'
import { hasOwnBudgets } from '../../shared/figures/round-words'
import TeamScores from '../../shared/figures/TeamScores.vue'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'

const store = useCampaign()
const words = useWords()
const { t, tell, number } = words

const round = computed(() => store.campaign.rounds.at(-1))

function scoreline(battle: Battle): string {
  const { result } = battle
  if (!result) return t('round.versus')
  if (result.kind === 'scores') return result.scores.map(number).join(' – ')
  return tell(describeResult(store.campaign, battle, result))
}
</script>

<template>
  <section v-if="round">
    <h2 class="ruled">{{ t('round.number', { round: store.campaign.rounds.length }) }}</h2>
    <TeamScores :campaign="store.campaign" :round="store.campaign.rounds.length" />
    <table class="ledger">
      <tbody>
        <tr v-for="battle in round.battles" :key="battle.id">
          <td class="figure soft">{{ battle.table }}</td>
          <td><PlayerNames :players="playersOn(store.campaign, battle.sides[0])" /></td>
          <td class="scoreline" :class="{ soft: !battle.result }">{{ scoreline(battle) }}</td>
          <td><PlayerNames :players="playersOn(store.campaign, battle.sides[1])" /></td>
          <td class="soft small">
            {{ battleTitle(store.campaign, battle, words) }}
            <div v-if="hasOwnBudgets(battle, round)">
              {{
                battle.sides.map(({ budget }) => t('count.points', { count: budget })).join(' – ')
              }}
            </div>
          </td>
        </tr>
        <tr v-for="id in round.byes" :key="id">
          <td />
          <td><PlayerNames :players="[playerOf(store.campaign, id)]" /></td>
          <td class="scoreline soft">{{ t('outcome.bye') }}</td>
          <td colspan="2" />
        </tr>
      </tbody>
    </table>
  </section>
</template>

<style scoped>
.ledger .scoreline {
  min-width: 7rem;
  text-align: center;
}
</style>
