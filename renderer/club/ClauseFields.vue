<script setup lang="ts">
import { computed } from 'vue'
import {
  RULE_OUTCOMES,
  type Clause,
  type ConditionName,
  type Threshold,
} from '../../shared/campaign/model/club-rules'
import type { Scale } from '../../shared/campaign/model/scale'
import { unique } from '../../shared/core/lists'
import { present } from '../../shared/core/result'
import { isCalled } from '../../shared/core/wording'
import { useWords } from '../../shared/figures/use-words'
import { ROLES } from '../../shared/rules/field'
import ScenarioField from '../scenarios/ScenarioField.vue'
import NumberField from '../ui/NumberField.vue'
import SelectField from '../ui/SelectField.vue'
import { blankClause } from './rule-drafts'
import TrackField from './TrackField.vue'

const props = defineProps<{ clause: Clause; names: ConditionName[]; scale: Scale }>()
const emit = defineEmits<{ change: [clause: Clause] }>()
const words = useWords()
const { t, text } = words

function rename(name: ConditionName): void {
  emit('change', {
    ...blankClause(name, props.scale, words.language),
    negated: props.clause.negated,
  })
}

function setValue(value: Clause['value']): Promise<void> {
  emit('change', { ...props.clause, value } as Clause)
  return Promise.resolve()
}

const threshold = computed(() =>
  typeof props.clause.value === 'object' ? props.clause.value : undefined,
)
const setThreshold = (changes: Partial<Threshold>): Promise<void> =>
  setValue({ ...present(threshold.value), ...changes })
const rowCalled = (name: string): string =>
  text(props.scale.rows.find((row) => isCalled(row.name, name))?.name ?? name)
</script>

<template>
  <SelectField
    :aria-label="t('rule.menu.sense')"
    :value="clause.negated ? 'unless' : 'if'"
    :options="['if', 'unless'] as const"
    :label="(sense) => t(`rule.menu.${sense}`)"
    @choose="emit('change', { ...clause, negated: $event === 'unless' })"
  />
  <SelectField
    :aria-label="t('rule.menu.condition')"
    :value="clause.name"
    :options="names"
    :label="(name) => t(`rule.menu.conditions.${name}`)"
    @choose="rename"
  />
  <SelectField
    v-if="clause.name === 'outcome'"
    :aria-label="t('rule.menu.value')"
    :value="clause.value"
    :options="RULE_OUTCOMES"
    :label="(outcome) => t(`outcome.${outcome}`)"
    @choose="setValue"
  />
  <SelectField
    v-else-if="clause.name === 'role'"
    :aria-label="t('rule.menu.value')"
    :value="clause.value"
    :options="ROLES"
    :label="(role) => t(`role.${role}`)"
    @choose="setValue"
  />
  <SelectField
    v-else-if="clause.name === 'row'"
    :aria-label="t('rule.menu.value')"
    :value="rowCalled(clause.value)"
    :options="unique(scale.rows.map(({ name }) => text(name)))"
    :label="String"
    @choose="setValue"
  />
  <ScenarioField
    v-else-if="clause.name === 'scenario'"
    :aria-label="t('rule.menu.value')"
    :value="clause.value"
    @choose="setValue"
  />
  <template v-else-if="threshold">
    <NumberField
      :aria-label="t('rule.menu.value')"
      :value="threshold.value"
      :save="(value) => setThreshold({ value })"
    />
    {{ t('rule.menu.in') }}
    <TrackField
      :aria-label="t('rule.menu.countedTrack')"
      :value="threshold.track"
      @choose="setThreshold({ track: $event })"
    />
  </template>
</template>
