<!-- Some of an army's units. The slot adds a last column. -->
<script setup lang="ts">
import type { Veteran } from '../../shared/campaign/armies/veterans'
import { unitTracks } from '../../shared/campaign/model/parts-in-use'
import UnitTrackCells from '../../shared/figures/UnitTrackCells.vue'
import VeteranMarks from '../../shared/figures/VeteranMarks.vue'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'
import { useView } from '../stores/view'
import MarkField from './MarkField.vue'
import StrengthGauge from './StrengthGauge.vue'

defineProps<{
  armyId: string
  veterans: Veteran[]
  isToday: boolean
  title: string
  lastColumn?: string
}>()
const store = useCampaign()
const view = useView()
const { t, text, number } = useWords()
</script>

<template>
  <table v-if="veterans.length" class="ledger">
    <thead>
      <tr>
        <th>{{ title }}</th>
        <th class="figure">{{ t('army.strength') }}</th>
        <th class="figure">{{ t('army.cost') }}</th>
        <th v-for="{ id, name } in unitTracks(store.campaign)" :key="id" class="figure">
          {{ text(name) }}
        </th>
        <th v-if="lastColumn" class="figure">{{ lastColumn }}</th>
        <td v-else-if="$slots.default" />
        <td v-if="isToday" />
      </tr>
    </thead>
    <tbody>
      <tr v-for="veteran in veterans" :key="veteran.unit.id">
        <th scope="row">
          <button type="button" class="link" @click="view.unitId = veteran.unit.id">
            {{ veteran.unit.name }}
          </button>
          <VeteranMarks class="small marks" :veteran />
        </th>
        <td class="figure"><StrengthGauge :veteran /></td>
        <td class="figure">{{ veteran.cost === null ? '–' : number(veteran.cost) }}</td>
        <UnitTrackCells :veteran />
        <td v-if="$slots.default" class="figure"><slot :veteran /></td>
        <td v-if="isToday" class="new-mark small">
          <MarkField :subject="{ armyId, unitId: veteran.unit.id }" :name="veteran.unit.name" />
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
.link {
  margin-right: 0.7rem;
  overflow-wrap: anywhere;
}
.ledger .new-mark {
  width: 9.5rem;
  padding: 0 0 0 0.4rem;
}
.new-mark :deep(input) {
  width: 9.5rem;
  min-height: 1.6rem;
  padding-block: 0;
}
</style>
