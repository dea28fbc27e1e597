<script setup lang="ts">
import type { RuleOptions } from '../battle/rule-sets'
import { say } from '../core/message'
import type { RuleEntry } from '../rules/reference'
import { useWords } from './use-words'
import { valueName, type Value } from './value-words'

const props = defineProps<{
  set: string
  rule: RuleEntry
  /** The options in force, to be stated beside the rule. */
  options?: RuleOptions
}>()
const words = useWords()
const { t, tell } = words

function statedOptions(): string[] {
  const inForce = Object.entries(props.options ?? {})
  return inForce
    .filter(([name]) => props.rule.options?.includes(name))
    .map(([name, value]) =>
      t('option.stated', {
        name: say(`setting.${name}`),
        value: valueName(name, value as Value, words),
      }),
    )
}
</script>

<template>
  <section class="rule">
    <h3>{{ tell(say(`${set}.rule.${rule.id}.title`)) }}</h3>
    <p>{{ tell(say(`${set}.rule.${rule.id}.text`)) }}</p>
    <p v-for="(provenance, id) in rule.notes" :key="id" class="rule-note">
      <b>{{ t(`provenance.${provenance}`) }}</b>
      {{ tell(say(`${set}.note.${id}`)) }}
    </p>
    <p v-if="statedOptions().length" class="rule-note">
      <b>{{ t('option.inForce') }}</b>
      {{ statedOptions().join(' ') }}
    </p>
    <slot />
  </section>
</template>
