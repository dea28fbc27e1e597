<script setup lang="ts">
import { ref } from 'vue'
import { useWords } from '../../../shared/figures/use-words'
import { EVASIONS, SQUARES, type Threat } from '../../../shared/rules/morale/defensive-fire'
import { knownModifiers, type Effort } from '../../../shared/rules/morale/effort'
import type { Action } from '../../../shared/rules/morale/procedures'
import type { MoraleUnit } from '../../../shared/rules/morale/state'
import ChipChoice from '../../ui/ChipChoice.vue'
import StepCard from '../StepCard.vue'
import EffortFields from './EffortFields.vue'
import { useMorale } from './use-morale'

const props = defineProps<{ unit: MoraleUnit; action: Action; threat: Threat }>()
defineEmits<{ cancel: [] }>()
const { morale } = useMorale()
const { t } = useWords()

const effort = ref<Effort>({
  unitId: props.unit.id,
  modifiers: knownModifiers(morale.value, props.unit),
})
const square = ref<(typeof SQUARES)[number]>('square')
const evasion = ref<(typeof EVASIONS)[number]>('backsTurned')
</script>

<template>
  <StepCard
    :title="t('morale.desk.actionOf', { action: t(`morale.action.${action}`), unit: unit.name })"
    :move="{ step: 'morale.action', input: { ...effort, action, threat, square, evasion } }"
  >
    <ChipChoice
      v-if="action === 'square'"
      v-model="square"
      class="small"
      :aria-label="t('trait.formation')"
      :options="SQUARES"
      :label="(each) => t(`choice.formation.${each}`)"
    />
    <ChipChoice
      v-if="action === 'evade'"
      v-model="evasion"
      class="small"
      :aria-label="t('morale.action.evade')"
      :options="EVASIONS"
      :label="(each) => t(`morale.evasion.${each}`)"
    />
    <EffortFields v-model="effort" :test="action" />
    <template #actions>
      <button type="button" class="link small" @click="$emit('cancel')">
        {{ t('action.cancel') }}
      </button>
    </template>
  </StepCard>
</template>
