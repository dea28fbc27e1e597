<!-- What is declared for a test, the box that it reaches, and the odds with and without the PA. -->
<script setup lang="ts">
import { computed } from 'vue'
import { toggled } from '../../../shared/core/lists'
import { nameOfLine } from '../../../shared/figures/morale/morale-words'
import { useWords } from '../../../shared/figures/use-words'
import { unitOf } from '../../../shared/rules/field'
import { leaderBonus, type Effort } from '../../../shared/rules/morale/effort'
import type { Test } from '../../../shared/rules/morale/procedures'
import { generalsFor, pointsLeft } from '../../../shared/rules/morale/state'
import SelectField from '../../ui/SelectField.vue'
import TestOdds from './TestOdds.vue'
import { useMorale } from './use-morale'

const effort = defineModel<Effort>({ required: true })
defineProps<{ test: Test }>()
const { morale, tables } = useMorale()
const words = useWords()
const { t, signed } = words

const { field, state } = morale.value
const generals = generalsFor(morale.value, unitOf(field, effort.value.unitId))
const payers = generals.filter((general) => pointsLeft(morale.value, general) > 0)
const ticked = computed(() => effort.value.modifiers ?? [])

const change = (changes: Partial<Effort>): void =>
  void (effort.value = { ...effort.value, ...changes })

function leaderName(id: string): string {
  if (!id) return t('morale.desk.nobody')
  const leader = unitOf(field, id)
  const bonus = signed(leaderBonus(morale.value, leader))
  return t('morale.desk.leaderOption', { name: leader.name, bonus })
}

function payerName(id: string): string {
  if (!id) return t('morale.desk.noPayer')
  const payer = unitOf(field, id)
  return t('morale.desk.payerOption', { name: payer.name, left: pointsLeft(morale.value, payer) })
}

const mostPoints = computed(() => {
  const { spend } = effort.value
  const left = spend ? pointsLeft(morale.value, unitOf(field, spend.generalId)) : 0
  return Math.min(left, state.options.moralePointsPerTest)
})
</script>

<template>
  <div class="toggles" role="group" :aria-label="t('morale.tables.modifiers')">
    <button
      v-for="modifier in tables.modifiers"
      :key="modifier.id"
      type="button"
      :aria-pressed="ticked.includes(modifier.id)"
      @click="change({ modifiers: toggled(ticked, modifier.id) })"
    >
      {{ nameOfLine('modifiers', modifier, words) }} <b>{{ signed(modifier.value) }}</b>
    </button>
  </div>
  <div v-if="generals.length" class="row generals">
    <label class="field grow">
      <span>{{ t('morale.desk.leader') }}</span>
      <SelectField
        :value="effort.leaderId ?? ''"
        :options="['', ...generals.map(({ id }) => id)]"
        :label="leaderName"
        @choose="change({ leaderId: $event || undefined })"
      />
    </label>
    <label class="field grow">
      <span>{{ t('morale.desk.payer') }}</span>
      <SelectField
        :value="effort.spend?.generalId ?? ''"
        :options="['', ...payers.map(({ id }) => id)]"
        :label="payerName"
        @choose="change({ spend: $event ? { generalId: $event, points: 1 } : undefined })"
      />
    </label>
    <label v-if="effort.spend && mostPoints > 1" class="field">
      <span>{{ t('trait.activationPoints') }}</span>
      <SelectField
        :value="effort.spend.points"
        :options="Array.from({ length: mostPoints }, (_, at) => at + 1)"
        :label="String"
        @choose="change({ spend: { generalId: effort.spend.generalId, points: $event } })"
      />
    </label>
  </div>
  <TestOdds :test :effort :can-spend="payers.length > 0" />
</template>

<style scoped>
.toggles {
  display: flex;
  flex-wrap: wrap;
  gap: 0.2rem;
}
.toggles button {
  min-height: 1.5rem;
  padding: 0 0.4rem;
  font-size: 0.85rem;
  font-weight: 400;
}
.generals select {
  width: 100%;
  min-height: 1.7rem;
  padding-block: 0;
}
</style>
