<script setup lang="ts">
import { computed } from 'vue'
import { traitsOf, traitsSchema, type TraitName } from '../../shared/battle/rule-sets'
import type { Roster, Unit } from '../../shared/campaign/schema'
import { useWords } from '../../shared/figures/use-words'
import type { Value } from '../../shared/figures/value-words'
import { useCampaign } from '../stores/campaign'
import ValueField from '../ui/ValueField.vue'

const props = defineProps<{
  roster: Roster
  unit: Unit
  name: TraitName
  /** The units that a change goes to, if more than this one. */
  unitIds?: string[]
}>()
const store = useCampaign()
const { t } = useWords()

const value = computed(() => traitsOf(props.unit, props.roster.units)[props.name])
const guessed = computed(() => props.unit.traits?.[props.name] === undefined)

function save(value: Value): Promise<boolean> {
  const unitIds = props.unitIds ?? [props.unit.id]
  return store.send({
    type: 'setTraits',
    rosterId: props.roster.id,
    unitIds,
    traits: { [props.name]: value },
  })
}
</script>

<template>
  <span class="trait" :class="{ guessed }" :title="guessed ? t('trait.guessed') : undefined">
    <ValueField
      class="seamless"
      :aria-label="t('trait.of', { trait: t(`trait.${name}`), unit: unit.name })"
      :name
      :schema="traitsSchema.shape[name]"
      :value
      :save
    />
  </span>
</template>

<style scoped>
.trait {
  display: inline-flex;
  align-items: center;
  white-space: nowrap;
}
.trait::after {
  width: 0.7em;
  color: var(--accent);
  font-size: 0.8em;
  font-weight: 600;
  text-align: right;
  content: '';
}
.guessed::after {
  content: '?';
}
.trait :deep(:is(input.number, select)) {
  min-height: 1.6rem;
  padding: 0 0.2rem;
}
.trait :deep(input.number) {
  width: 2.2rem;
}
</style>
