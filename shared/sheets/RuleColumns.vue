<script setup lang="ts">
import type { RuleOptions } from '../battle/rule-sets'
import RuleText from '../figures/RuleText.vue'
import type { RuleReference } from '../rules/reference'

const props = defineProps<{ reference: RuleReference; credit: string; options?: RuleOptions }>()

const switchedOff = Object.entries(props.options ?? {}).flatMap(([name, value]) =>
  value ? [] : name,
)
const rules = props.reference.rules.filter(({ onlyWith = '' }) => !switchedOff.includes(onlyWith))
</script>

<template>
  <div class="rules">
    <RuleText v-for="rule in rules" :key="rule.id" :set="reference.set" :rule :options />
  </div>
  <p class="credit">{{ credit }}</p>
</template>
