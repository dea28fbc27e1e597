<script setup lang="ts">
import { ArrowLeftRight } from '@lucide/vue'
import { computed, ref } from 'vue'
import { hasBegun, isSettled, playerOf } from '../../shared/campaign/lookup'
import type { Player, Round } from '../../shared/campaign/schema'
import PlayerNames from '../../shared/figures/PlayerNames.vue'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'
import NumberField from '../ui/NumberField.vue'
import TextField from '../ui/TextField.vue'
import BattleRow from './BattleRow.vue'
import SwapDialog from './SwapDialog.vue'

const props = defineProps<{ round: Round; number: number }>()
const store = useCampaign()
const { t } = useWords()

const swapping = ref(false)
const done = computed(() => props.round.battles.filter(isSettled).length)
const total = computed(() => props.round.battles.length)
const canUnpair = computed(
  () => !props.round.battles.some(hasBegun) && props.number === store.campaign.rounds.length,
)
const playersOf = (ids: string[]): Player[] => ids.map((id) => playerOf(store.campaign, id))
</script>

<template>
  <div class="row wrap">
    <label class="check">
      <span class="soft">{{ t('round.date') }}</span>
      <TextField
        type="date"
        :value="round.date"
        :save="(date) => store.send({ type: 'setRoundDate', round: number, date })"
      />
    </label>
    <label class="check">
      <span class="soft">{{ t('setting.budget') }}</span>
      <NumberField
        :value="round.budget"
        :save="(budget) => store.send({ type: 'setRoundBudget', round: number, budget })"
      />
    </label>
    <p class="grow soft progress">{{ t('round.progress', { done, total }) }}</p>
    <button v-if="done < total" type="button" class="quiet" @click="swapping = true">
      <ArrowLeftRight /> {{ t('swap.open') }}
    </button>
  </div>

  <table class="ledger">
    <thead>
      <tr>
        <th class="figure">{{ t('round.table') }}</th>
        <th colspan="3" class="centred">{{ t('round.playersAndScores') }}</th>
        <th>{{ t('round.scenario') }}</th>
        <th colspan="3">{{ t('round.result') }}</th>
      </tr>
    </thead>
    <tbody>
      <BattleRow v-for="battle in round.battles" :key="battle.id" :battle :round="number" />
    </tbody>
  </table>

  <p v-if="round.byes.length" class="row">
    <span class="tag">{{ t('outcome.bye') }}</span> <PlayerNames :players="playersOf(round.byes)" />
  </p>
  <p v-if="round.absent.length" class="row">
    <span class="tag">{{ t('round.absent') }}</span>
    <PlayerNames :players="playersOf(round.absent)" />
  </p>
  <div v-if="done < total" class="row">
    <p class="grow small soft">{{ t('entry.hint') }}</p>
    <button
      v-if="canUnpair"
      type="button"
      class="link small"
      @click="store.send({ type: 'unpairRound', round: number })"
    >
      {{ t('round.unpair') }}
    </button>
  </div>
  <SwapDialog v-if="swapping" :round :number @close="swapping = false" />
</template>

<style scoped>
.progress {
  margin-left: 0.6rem;
}
.ledger .centred {
  text-align: center;
}
</style>
