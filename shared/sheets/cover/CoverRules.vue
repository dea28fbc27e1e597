<script setup lang="ts">
import { useWords } from '../../figures/use-words'
import { COVER_REFERENCE } from '../../rules/cover/definition'
import RuleColumns from '../RuleColumns.vue'

defineOptions({ inheritAttrs: false })
const { t } = useWords()
</script>

<template>
  <section class="condition">
    <h2>{{ t('ruleSet.cover.name') }}</h2>
    <RuleColumns :reference="COVER_REFERENCE" :credit="t('ruleSet.cover.credit')" />
    <slot />
  </section>
</template>
