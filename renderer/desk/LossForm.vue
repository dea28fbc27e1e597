<!-- Losses can fall at any moment of a turn, beside the step that is due. -->
<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Message } from '../../shared/core/message'
import { useWords } from '../../shared/figures/use-words'
import { strengthLeft, type FieldUnit } from '../../shared/rules/field'
import { forScreen } from '../ui/for-screen'
import NumberField from '../ui/NumberField.vue'
import WarningLine from '../ui/WarningLine.vue'
import { useDesk } from './use-desk'

const props = defineProps<{
  step: 'raid.hit' | 'encounter.loss' | 'plain.loss'
  title: string
  units: FieldUnit[]
}>()
const { refereed, take } = useDesk()
const { t, tell, list } = useWords()

const unitId = ref('')
const lost = ref(1)
const refusal = ref<Message>()

const forces = computed(() =>
  refereed.value.field.forces.map(({ names, units }) => ({
    label: list(names),
    units: units.filter((unit) => props.units.includes(unit)),
  })),
)

async function record(models: number): Promise<void> {
  refusal.value = await take({ step: props.step, input: { unitId: unitId.value, lost: models } })
}

function destroy(): Promise<void> {
  const unit = props.units.find(({ id }) => id === unitId.value)
  return record(unit ? strengthLeft(refereed.value.field, unit) : 0)
}
</script>

<template>
  <form class="card stack losses" :aria-label="title" @submit.prevent="record(lost)">
    <div class="row fields">
      <label class="field grow">
        <span>{{ title }}</span>
        <select v-model="unitId">
          <option value="" disabled>{{ t('desk.chooseUnit') }}</option>
          <optgroup v-for="(force, side) in forces" :key="side" :label="force.label">
            <option v-for="{ id, name } in force.units" :key="id" :value="id">{{ name }}</option>
          </optgroup>
        </select>
      </label>
      <label class="field">
        <span>{{ t(`desk.lost.${refereed.field.measure}`) }}</span>
        <NumberField v-model="lost" whole />
      </label>
      <button :disabled="!unitId">{{ t('desk.record') }}</button>
      <button type="button" :disabled="!unitId" @click="destroy">{{ t('desk.destroyed') }}</button>
    </div>
    <WarningLine v-if="refusal" role="alert">{{ tell(forScreen(refusal)) }}</WarningLine>
  </form>
</template>

<style scoped>
.losses {
  padding-block: 0.5rem 0.7rem;
}
.fields {
  gap: 0.5rem;
}
</style>
