<script setup lang="ts">
import { ref, watch } from 'vue'
import { toggled } from '../../../shared/core/lists'
import { useWords } from '../../../shared/figures/use-words'
import { knownModifiers, type Effort } from '../../../shared/rules/morale/effort'
import { bearingOf, type MoraleUnit } from '../../../shared/rules/morale/state'
import StepCard from '../StepCard.vue'
import EffortFields from './EffortFields.vue'
import { useMorale } from './use-morale'

const props = defineProps<{ unit: MoraleUnit; othersDue: string[] }>()
const { morale, tables } = useMorale()
const { t } = useWords()

const effort = ref<Effort>({
  unitId: props.unit.id,
  modifiers: knownModifiers(morale.value, props.unit),
})
const builtUp = ref(false)
const bridge = ref(false)
const inMelee = ref(bearingOf(morale.value, props.unit).inMelee)

// A built-up area is cover too, so one tick serves both.
watch(builtUp, (isBuiltUp) => {
  const { modifiers = [] } = effort.value
  const hasCover = tables.modifiers.some(({ id }) => id === 'cover')
  if (hasCover && modifiers.includes('cover') !== isBuiltUp) {
    effort.value.modifiers = toggled(modifiers, 'cover')
  }
})
</script>

<template>
  <StepCard
    :title="t('morale.desk.testOf', { unit: unit.name })"
    :move="{ step: 'morale.test', input: { ...effort, builtUp, bridge, inMelee } }"
  >
    <p v-if="othersDue.length" class="small soft">
      {{ t('morale.desk.othersDue', { units: othersDue }) }}
    </p>
    <div class="row wrap small">
      <label v-if="morale.field.edition > 1" class="check"
        ><input v-model="inMelee" type="checkbox" /> {{ t('morale.desk.inMelee') }}</label
      >
      <label class="check">
        <input v-model="builtUp" type="checkbox" /> {{ t('morale.desk.builtUp') }}
      </label>
      <label class="check">
        <input v-model="bridge" type="checkbox" /> {{ t('morale.desk.bridge') }}
      </label>
    </div>
    <EffortFields v-model="effort" test="morale" />
  </StepCard>
</template>
