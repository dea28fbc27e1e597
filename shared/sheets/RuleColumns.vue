<script setup lang="ts">
import type { RuleOptions } from '../battle/rule-sets'
import RuleText from '../figures/RuleText.vue'
import type { RuleReference } from '../rules/reference'

const { reference, options } = defineProps<{
  reference: RuleReference
  credit: string
  options?: RuleOptions
}>()

const rules = reference.rules.filter(
  ({ onlyWith }) => !onlyWith || !options || Reflect.get(options, onlyWith),
)
</script>

<template>
  <div class="rules">
    <RuleText v-for="rule in rules" :key="rule.id" :set="reference.set" :rule :options />
  </div>
  <p class="credit">{{ credit }}</p>
</template>
