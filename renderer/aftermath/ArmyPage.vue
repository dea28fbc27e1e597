<!-- An army as its battles have left it, today or after any round. -->
<script setup lang="ts">
import { Printer } from '@lucide/vue'
import { computed, ref } from 'vue'
import { poolLimitOf } from '../../shared/campaign/armies/offers'
import { owedBy } from '../../shared/campaign/armies/owed-rolls'
import {
  armyAfter,
  fieldedCost,
  reservesOf,
  type Veteran,
} from '../../shared/campaign/armies/veterans'
import { firstOpenRound, roundInForce } from '../../shared/campaign/model/state-of-play'
import { fundTracks } from '../../shared/campaign/model/parts-in-use'
import type { Player } from '../../shared/campaign/model/schema'
import { settingsAt } from '../../shared/campaign/model/settings'
import { SUPPLY } from '../../shared/campaign/model/tracks'
import { stateAfter } from '../../shared/campaign/progress/state'
import { groupBy } from '../../shared/core/lists'
import { useWords } from '../../shared/figures/use-words'
import { sumPoints } from '../../shared/rosters/roster'
import TrackAccounts from '../players/TrackAccounts.vue'
import { useCampaign } from '../stores/campaign'
import { useView } from '../stores/view'
import IconButton from '../ui/IconButton.vue'
import BuyBack from './BuyBack.vue'
import OwedCard from './OwedCard.vue'
import OwedList from './OwedList.vue'
import RoundChoice from './RoundChoice.vue'
import SubjectChoices from './SubjectChoices.vue'
import SubjectHistory from './SubjectHistory.vue'
import UnitPage from './UnitPage.vue'
import VeteranTable from './VeteranTable.vue'

const props = defineProps<{ player: Player }>()
const store = useCampaign()
const view = useView()
const { t } = useWords()

const round = ref<number>()
const shown = computed(() => armyAfter(store.campaign, props.player, round.value))
const armyId = computed(() => shown.value.army.armyId)
const reserves = computed(() =>
  groupBy(reservesOf(store.campaign, shown.value), ({ retired }) => retired),
)
const opened = computed(() =>
  [shown.value.veterans, ...reserves.value.values()]
    .flat()
    .find(({ unit }) => unit.id === view.unitId),
)
const isToday = computed(() => round.value === undefined)
const canBuy = computed(
  () => isToday.value && settingsAt(store.campaign, firstOpenRound(store.campaign)).supply,
)

const size = computed(() => {
  const { roster, veterans } = shown.value
  const [full, limit] = [
    sumPoints(roster?.units ?? []),
    isToday.value && poolLimitOf(store.campaign, armyId.value, roundInForce(store.campaign)),
  ]
  if (!roster) return t('army.noList')
  return limit
    ? t('army.pool', { points: full, limit })
    : t('army.fielded', { points: fieldedCost(veterans), full })
})

const funds = computed(() =>
  fundTracks(store.campaign)
    .map((track) =>
      t('track.value', {
        name: track.name,
        value: stateAfter(store.campaign, round.value).valueFor(props.player, track),
      }),
    )
    .join(' · '),
)

function retire({ unit }: Veteran, retired: boolean): void {
  void store.send({ type: 'retireUnit', armyId: armyId.value, unitId: unit.id, retired })
}
</script>

<template>
  <UnitPage v-if="opened" :army-id :veteran="opened" :is-today :funds>
    <OwedList class="card" :owing="owedBy(store.campaign, [player])" />
  </UnitPage>
  <template v-else>
    <div class="row">
      <p class="grow">
        {{ size }} <b v-if="funds"> · {{ funds }}</b>
      </p>
      <IconButton
        :icon="Printer"
        :label="t('sheets.contentOf.cards')"
        @click="view.showSheets('cards')"
      />
      <RoundChoice v-model="round" />
    </div>
    <template v-if="isToday">
      <OwedCard :key="armyId" :leaders="[player]" />
      <SubjectChoices :subject="{ armyId }" :name="t('army.itself')" />
    </template>
    <VeteranTable
      :army-id
      :is-today
      :veterans="shown.veterans"
      :title="t('roster.unit')"
      :last-column="canBuy ? t('supply.buyBack') : undefined"
    >
      <template v-if="canBuy" #default="{ veteran }"
        ><BuyBack :player-id="player.id" :veteran :balance="shown.army.balance(SUPPLY)"
      /></template>
    </VeteranTable>
    <VeteranTable
      v-slot="{ veteran }"
      :army-id
      :is-today
      :veterans="reserves.get(false) ?? []"
      :title="t('army.reserves')"
    >
      <button type="button" class="link" @click="retire(veteran, true)">
        {{ t('army.retire') }}
      </button>
    </VeteranTable>
    <details v-if="reserves.has(true)">
      <summary>{{ t('army.retired', { count: reserves.get(true)?.length ?? 0 }) }}</summary>
      <VeteranTable
        v-slot="{ veteran }"
        :army-id
        :is-today="false"
        :veterans="reserves.get(true) ?? []"
        :title="t('roster.unit')"
      >
        <button type="button" class="link" @click="retire(veteran, false)">
          {{ t('army.recall') }}
        </button>
      </VeteranTable>
    </details>
    <details v-if="shown.army.unit().events.length">
      <summary>
        <b>{{ t('army.past') }}</b>
      </summary>
      <SubjectHistory :id="armyId" :record="shown.army.unit()" />
    </details>
    <TrackAccounts :entries="shown.army.entries" />
  </template>
</template>
