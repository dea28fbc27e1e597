<script setup lang="ts">
import { computed } from 'vue'
import { traitOf, traitsSchema, type TraitName } from '../../shared/battle/rule-sets'
import type { Roster, Unit } from '../../shared/campaign/schema'
import { contextFor } from '../../shared/campaign/traits'
import { useWords } from '../../shared/figures/use-words'
import type { Value } from '../../shared/figures/value-words'
import { carriesTorches } from '../../shared/rules/night/traits'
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

/** Torches are bought, not guessed, and a character has those of the unit that it joins. */
const isTorches = computed(() => props.name === 'torches')
const guessed = computed(() => !isTorches.value && props.unit.traits?.[props.name] === undefined)
const value = computed(() => {
  if (isTorches.value) return carriesTorches(props.unit, props.roster.units)
  return traitOf(props.unit, props.name, contextFor(store.campaign, props.roster))
})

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
      :key="name"
      class="seamless"
      :aria-label="t('trait.of', { trait: t(`trait.${name}`), unit: unit.name })"
      :disabled="isTorches && unit.attachedTo !== undefined"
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
  width: 2.4rem;
}
</style>
