<script setup lang="ts">
import RuleText from '../../shared/figures/RuleText.vue'
import { useWords } from '../../shared/figures/use-words'
import type { RuleReference } from '../../shared/rules/reference'
import { useDesk } from './use-desk'

const props = defineProps<{
  ids: string[]
  /** The scenario's, unless given. */
  of?: RuleReference
  /** They wait behind a heading, as they always do on a phone. */
  folded?: boolean
}>()
const { desk, scenario, organizer } = useDesk()
const { t } = useWords()
const reference = props.of ?? scenario.reference
</script>

<template>
  <component :is="folded || !organizer ? 'details' : 'div'">
    <summary v-if="folded || !organizer" class="soft">{{ t('desk.rules') }}</summary>
    <div class="stack">
      <RuleText
        v-for="rule in reference.rules.filter(({ id }) => ids.includes(id))"
        :key="rule.id"
        :set="reference.set"
        :rule
        :options="desk.options"
      />
    </div>
  </component>
</template>

<style scoped>
.rule {
  padding-inline: 0.3rem;
  font-size: 0.93rem;
}
</style>
