<script setup lang="ts">
import { say } from '../core/message'
import type { RuleEntry } from '../rules/reference'
import { useWords } from './use-words'

defineProps<{ set: string; rule: RuleEntry }>()
const { t, tell } = useWords()
</script>

<template>
  <section class="rule">
    <h3>{{ tell(say(`${set}.rule.${rule.id}.title`)) }}</h3>
    <p>{{ tell(say(`${set}.rule.${rule.id}.text`)) }}</p>
    <p v-for="(provenance, id) in rule.notes" :key="id" class="rule-note">
      <b>{{ t(`provenance.${provenance}`) }}</b>
      {{ tell(say(`${set}.note.${id}`)) }}
    </p>
    <slot />
  </section>
</template>
