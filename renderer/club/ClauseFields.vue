<script setup lang="ts">
import { computed } from 'vue'
import {
  type Clause,
  type ConditionName,
  isThreshold,
  REGION_HOLDERS,
  RULE_OUTCOMES,
  type Threshold,
} from '../../shared/campaign/model/club-rules'
import { STATUSES } from '../../shared/campaign/model/fate-status'
import { TERRAINS } from '../../shared/campaign/model/ground'
import { scaleOf } from '../../shared/campaign/results/scales'
import { UNIT_KINDS } from '../../shared/rosters/unit-kind'
import { unique } from '../../shared/core/lists'
import { present } from '../../shared/core/result'
import { isCalled } from '../../shared/core/wording'
import { useWords } from '../../shared/figures/use-words'
import { ROLES } from '../../shared/rules/field'
import ScenarioField from '../scenarios/ScenarioField.vue'
import NumberField from '../ui/NumberField.vue'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import EitherFields from './EitherFields.vue'
import MarkKindFields from './MarkKindFields.vue'
import TrackField from './TrackField.vue'
import { blankClause, type DraftScope, tracksOffered } from './rule-drafts'

const props = defineProps<{ clause: Clause; names: ConditionName[]; scope: DraftScope }>()
const emit = defineEmits<{ change: [clause: Clause] }>()
const { t, text } = useWords()

const scale = computed(() => scaleOf(props.scope.settings))

function rename(name: ConditionName): void {
  emit('change', { ...blankClause(name, props.scope), negated: props.clause.negated })
}

function setValue(value: Clause['value']): Promise<void> {
  emit('change', { ...props.clause, value } as Clause)
  return Promise.resolve()
}

const threshold = computed(() => (isThreshold(props.clause.value) ? props.clause.value : undefined))
const setThreshold = (changes: Partial<Threshold>): Promise<void> =>
  setValue({ ...present(threshold.value), ...changes })
const rowCalled = (name: string): string =>
  text(scale.value.rows.find((row) => isCalled(row.name, name))?.name ?? name)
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
  <SelectField
    v-else-if="clause.name === 'status'"
    :aria-label="t('rule.menu.value')"
    :value="clause.value"
    :options="STATUSES"
    :label="(status) => t(`aftermath.${status}`)"
    @choose="setValue"
  />
  <SelectField
    v-else-if="clause.name === 'terrain'"
    :aria-label="t('rule.menu.value')"
    :value="clause.value"
    :options="TERRAINS"
    :label="(terrain) => t(`ground.terrain.${terrain}`)"
    @choose="setValue"
  />
  <SelectField
    v-else-if="clause.name === 'holder'"
    :aria-label="t('rule.menu.value')"
    :value="clause.value"
    :options="REGION_HOLDERS"
    :label="(holder) => t(`rule.menu.holders.${holder}`)"
    @choose="setValue"
  />
  <EitherFields
    v-else-if="clause.name === 'kind'"
    v-slot="{ each, choose }"
    :value="clause.value"
    :options="UNIT_KINDS"
    @change="setValue"
  >
    <SelectField
      :aria-label="t('rule.menu.value')"
      :value="each"
      :options="UNIT_KINDS"
      :label="(kind) => t(`choice.kind.${kind}`)"
      @choose="choose"
    />
  </EitherFields>
  <MarkKindFields
    v-else-if="clause.name === 'mark'"
    :value="clause.value"
    :scope
    @change="setValue"
  />
  <TextField
    v-else-if="clause.name === 'keyword'"
    :aria-label="t('rule.menu.value')"
    :value="clause.value"
    :save="setValue"
  />
  <NumberField
    v-else-if="typeof clause.value === 'number'"
    :aria-label="t('rule.menu.value')"
    :value="clause.value"
    :save="setValue"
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
      :among="tracksOffered(scope, 'read')"
      @choose="setThreshold({ track: $event })"
    />
  </template>
</template>
