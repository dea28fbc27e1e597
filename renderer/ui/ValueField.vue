<!-- The control that suits an option or a trait: a tick, a number or a choice. -->
<script setup lang="ts">
import { z } from 'zod'
import { useWords } from '../../shared/figures/use-words'
import { valueName, type Value } from '../../shared/figures/value-words'
import NumberField from './NumberField.vue'
import SelectField from './SelectField.vue'

const props = defineProps<{
  name: string
  schema: z.ZodType
  value: Value
  save: (value: Value) => Promise<unknown>
}>()
const words = useWords()

const whole = props.schema instanceof z.ZodNumber && props.schema.format === 'safeint'
const choices = props.schema instanceof z.ZodEnum ? props.schema.options.map(String) : []
</script>

<template>
  <input
    v-if="typeof value === 'boolean'"
    type="checkbox"
    :checked="value"
    @change="save(!value)"
  />
  <NumberField v-else-if="typeof value === 'number'" :value :save :whole />
  <SelectField
    v-else
    :value
    :options="choices"
    :label="(choice) => valueName(name, choice, words)"
    @choose="save"
  />
</template>
