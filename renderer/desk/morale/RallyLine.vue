<script setup lang="ts">
import { ref } from 'vue'
import { useWords } from '../../../shared/figures/use-words'
import { unitOf } from '../../../shared/rules/field'
import { rallyBar } from '../../../shared/rules/morale/orders'
import { generalsFor, pointsLeft, type MoraleUnit } from '../../../shared/rules/morale/state'
import SelectField from '../../ui/SelectField.vue'
import { useDesk } from '../use-desk'
import { useMorale } from './use-morale'

const { unit } = defineProps<{ unit: MoraleUnit }>()
const { order } = useDesk()
const morale = useMorale().morale.value
const { t, tell } = useWords()

const bar = rallyBar(morale, unit)
const generals = generalsFor(morale, unit).filter((general) => pointsLeft(morale, general) > 0)
const generalId = ref(generals[0]?.id ?? '')

function nameOf(id: string): string {
  const general = unitOf(morale.field, id)
  return t('morale.desk.payerOption', { name: general.name, left: pointsLeft(morale, general) })
}
</script>

<template>
  <p v-if="bar || !generalId" class="small soft">
    {{ bar ? tell(bar) : t('morale.desk.noRallier') }}
  </p>
  <div v-else class="row">
    <SelectField
      class="grow"
      :aria-label="t('morale.desk.rallier')"
      :value="generalId"
      :options="generals.map(({ id }) => id)"
      :label="nameOf"
      @choose="generalId = $event"
    />
    <button
      type="button"
      @click="order({ step: 'morale.rally', input: { unitId: unit.id, generalId } })"
    >
      {{ t('morale.desk.rally') }}
    </button>
  </div>
</template>
