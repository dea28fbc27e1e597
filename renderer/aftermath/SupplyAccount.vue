<!-- Each counter of an army, with the sum that made it. -->
<script setup lang="ts">
import { computed } from 'vue'
import { counterName } from '../../shared/campaign/armies/adjustments'
import type { ArmyRecord, TrackEntry } from '../../shared/campaign/armies/army-record'
import { adjustmentEvent, type PastEvent } from '../../shared/campaign/reports/player-history'
import { groupBy } from '../../shared/core/lists'
import { say } from '../../shared/core/message'
import { useWords } from '../../shared/figures/use-words'
import HistoryList from '../players/HistoryList.vue'
import { useCampaign } from '../stores/campaign'

const props = defineProps<{ army: ArmyRecord }>()
const store = useCampaign()
const { t } = useWords()

const accounts = computed(() => groupBy(props.army.trackEntries, ({ counterId }) => counterId))

function pastEventOf(line: TrackEntry): PastEvent {
  if (line.source === 'adjustment') return adjustmentEvent(store.campaign, line.adjustment)
  return {
    round: line.round,
    headline: say(`supply.source.${line.source}`, { amount: line.amount }),
    details: [],
  }
}
</script>

<template>
  <details v-for="[id, lines] in accounts" :key="id">
    <summary>
      <b>{{
        t('supply.counter', { name: counterName(store.campaign, id), balance: army.balance(id) })
      }}</b>
    </summary>
    <HistoryList :events="lines.map(pastEventOf)" />
  </details>
</template>
