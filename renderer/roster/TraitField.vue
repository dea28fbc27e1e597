<script setup lang="ts">
import { computed } from 'vue'
import { traitOf, traitsSchema, type TraitName } from '../../shared/battle/rule-sets'
import type { Roster, Unit } from '../../shared/campaign/model/schema'
import { contextFor } from '../../shared/campaign/model/traits'
import { nameOfLine } from '../../shared/figures/morale/morale-words'
import { useWords } from '../../shared/figures/use-words'
import type { Value } from '../../shared/figures/value-words'
import { qualityOf } from '../../shared/rules/morale/tables'
import { carriesTorches } from '../../shared/rules/night/traits'
import { useCampaign } from '../stores/campaign'
import SelectField from '../ui/SelectField.vue'
import ValueField from '../ui/ValueField.vue'

const props = defineProps<{
  roster: Roster
  unit: Unit
  name: TraitName
  /** The units that a change goes to, if more than this one. */
  unitIds?: string[]
}>()
const store = useCampaign()
const words = useWords()
const { t } = words

const title = computed(() =>
  t('trait.of', { trait: t(`trait.${props.name}`), unit: props.unit.name }),
)
const context = computed(() => contextFor(store.campaign, props.roster))
const tables = computed(() => context.value.moraleTables)

/** Torches are bought, not guessed, and a character has those of the unit that it joins. */
const isTorches = computed(() => props.name === 'torches')
const isStated = computed(() => Reflect.get(props.unit, props.name) !== undefined)
const guessed = computed(
  () => !isTorches.value && !isStated.value && props.unit.traits?.[props.name] === undefined,
)
const value = computed(() => {
  if (isTorches.value) return carriesTorches(props.unit, props.roster.units)
  return traitOf(props.unit, props.name, context.value)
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
    <SelectField
      v-if="name === 'quality'"
      class="seamless"
      :aria-label="title"
      :value="qualityOf(tables, String(value)).id"
      :options="tables.qualities.map(({ id }) => id)"
      :label="(id) => nameOfLine('qualities', qualityOf(tables, id), words)"
      @choose="save"
    />
    <ValueField
      v-else
      :key="name"
      class="seamless"
      :aria-label="title"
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
