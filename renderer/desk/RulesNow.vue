<script setup lang="ts">
import RuleText from '../../shared/figures/RuleText.vue'
import { useDesk } from './use-desk'

defineProps<{ ids: string[] }>()
const { desk, reference } = useDesk()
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
