<!-- An army as its battles have left it, today or after any round. -->
<script setup lang="ts">
import { computed, ref } from 'vue'
import {
  armyAfter,
  fieldedCost,
  priceOf,
  type Veteran,
} from '../../shared/campaign/armies/veterans'
import { firstOpenRound } from '../../shared/campaign/model/lookup'
import type { Player } from '../../shared/campaign/model/schema'
import { settingsAt } from '../../shared/campaign/model/settings'
import { SUPPLY } from '../../shared/campaign/model/tracks'
import { range, unique } from '../../shared/core/lists'
import { useWords } from '../../shared/figures/use-words'
import VeteranMarks from '../../shared/figures/VeteranMarks.vue'
import { sumPoints } from '../../shared/rosters/roster'
import TrackAccounts from '../players/TrackAccounts.vue'
import { useCampaign } from '../stores/campaign'
import { useView } from '../stores/view'
import OwedRolls from './OwedRolls.vue'
import RoundChoice from './RoundChoice.vue'
import StrengthGauge from './StrengthGauge.vue'
import UnitPage from './UnitPage.vue'

const props = defineProps<{ player: Player }>()
const store = useCampaign()
const view = useView()
const { t, number } = useWords()

const round = ref<number>()
const shown = computed(() => armyAfter(store.campaign, props.player, round.value))
const opened = computed(() => shown.value.veterans.find(({ unit }) => unit.id === view.unitId))
const isToday = computed(() => round.value === undefined)
const canBuy = computed(
  () => isToday.value && settingsAt(store.campaign, firstOpenRound(store.campaign)).supply,
)

/** One, and as many as the army can afford. */
function offersFor(veteran: Veteran): { count: number; cost: number }[] {
  const balance = shown.value.army.balance(SUPPLY)
  const affordable = range(veteran.full - veteran.strength + 1).findLast(
    (count) => priceOf(veteran, count) <= balance,
  )
  if (!affordable || veteran.absence === 'dead') return []
  return unique([1, affordable]).map((count) => ({ count, cost: priceOf(veteran, count) }))
}

function buy({ unit }: Veteran, amount: number): void {
  void store.send({ type: 'reinforce', playerId: props.player.id, unitId: unit.id, amount })
}
</script>

<template>
  <UnitPage v-if="opened" :player :veteran="opened" />
  <template v-else>
    <div class="row">
      <p v-if="shown.roster" class="grow">
        {{
          t('army.fielded', {
            points: fieldedCost(shown.veterans),
            full: sumPoints(shown.roster.units),
          })
        }}
        <b v-if="canBuy"> · {{ t('supply.balance', { balance: shown.army.balance(SUPPLY) }) }}</b>
      </p>
      <p v-else class="grow soft">{{ t('army.noList') }}</p>
      <RoundChoice v-model="round" />
    </div>
    <OwedRolls v-if="isToday && shown.army.owed.length" :owed="shown.army.owed" />
    <table v-if="shown.veterans.length" class="ledger">
      <thead>
        <tr>
          <th>{{ t('roster.unit') }}</th>
          <th class="figure">{{ t('army.strength') }}</th>
          <th class="figure">{{ t('army.cost') }}</th>
          <th class="figure">{{ t('army.experience') }}</th>
          <th v-if="canBuy" class="figure">{{ t('supply.buyBack') }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="veteran in shown.veterans" :key="veteran.unit.id">
          <th scope="row">
            <button type="button" class="link" @click="view.unitId = veteran.unit.id">
              {{ veteran.unit.name }}
            </button>
            <VeteranMarks class="small marks" :veteran />
          </th>
          <td class="figure"><StrengthGauge :veteran /></td>
          <td class="figure">{{ veteran.cost === null ? '–' : number(veteran.cost) }}</td>
          <td class="figure experience">{{ veteran.record.experience }}</td>
          <td v-if="canBuy" class="figure">
            <button
              v-for="offer in offersFor(veteran)"
              :key="offer.count"
              type="button"
              class="small buy"
              @click="buy(veteran, offer.count)"
            >
              {{ t('supply.buy', offer) }}
            </button>
          </td>
        </tr>
      </tbody>
    </table>
    <TrackAccounts :entries="shown.army.entries" />
  </template>
</template>

<style scoped>
.link {
  margin-right: 0.7rem;
  overflow-wrap: anywhere;
}
.buy {
  min-height: 1.5rem;
  margin-left: 0.3rem;
  padding: 0 0.4rem;
}
</style>
