<script setup lang="ts">
import type { RuleOptions } from '../battle/rule-sets'
import RuleText from '../figures/RuleText.vue'
import type { RuleReference } from '../rules/reference'

defineProps<{ reference: RuleReference; credit: string; options?: RuleOptions }>()
</script>

<template>
  <div class="rules">
    <RuleText v-for="rule in reference.rules" :key="rule.id" :set="reference.set" :rule :options />
  </div>
  <p class="credit">{{ credit }}</p>
</template>
