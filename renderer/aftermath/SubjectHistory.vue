<!-- The past of a unit or of an army, in which a roll can be cancelled or removed. -->
<script setup lang="ts">
import { computed } from 'vue'
import type { TableRoll } from '../../shared/campaign/model/aftermath-facts'
import type { UnitRecord } from '../../shared/campaign/progress/unit-record'
import { describeUnitEvent } from '../../shared/campaign/reports/unit-history'
import { useWords } from '../../shared/figures/use-words'
import HistoryList from '../players/HistoryList.vue'
import { useCampaign } from '../stores/campaign'
import RolledDice from './RolledDice.vue'

const props = defineProps<{ id: string; record: UnitRecord }>()
const store = useCampaign()
const { t } = useWords()

const events = computed(() =>
  props.record.events.map((event) => ({
    ...describeUnitEvent(store.campaign, props.id, event),
    roll: event.kind === 'roll' ? event.roll : undefined,
  })),
)

function liftingOf({ lifted, mark, row }: TableRoll): string {
  const kills = mark.effect === 'death' || row?.then?.some(({ die }) => die)
  return t(lifted ? 'army.restore' : kills ? 'army.revive' : 'army.lift')
}
</script>

<template>
  <HistoryList v-slot="{ event: { roll } }" :events>
    <span v-if="roll" class="check small">
      <span v-if="roll.lifted" class="tag">{{ t('army.lifted') }}</span>
      <RolledDice :roll />
      <button
        type="button"
        class="link"
        @click="store.send({ type: 'liftRoll', id: roll.id, lifted: !roll.lifted })"
      >
        {{ liftingOf(roll) }}
      </button>
      <button type="button" class="link" @click="store.send({ type: 'removeRoll', id: roll.id })">
        {{ t('army.reroll') }}
      </button>
    </span>
  </HistoryList>
</template>
