<script setup lang="ts">
import RuleText from '../../shared/figures/RuleText.vue'
import type { RuleReference } from '../../shared/rules/reference'
import { useDesk } from './use-desk'

const props = defineProps<{
  ids: string[]
  /** The scenario's, unless given. */
  of?: RuleReference
}>()
const { desk, scenario } = useDesk()
const reference = props.of ?? scenario.reference
</script>

<template>
  <RuleText
    v-for="rule in reference.rules.filter(({ id }) => ids.includes(id))"
    :key="rule.id"
    :set="reference.set"
    :rule
    :options="desk.options"
  />
</template>

<style scoped>
.rule {
  padding-inline: 0.3rem;
  font-size: 0.93rem;
}
</style>
