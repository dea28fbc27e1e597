<script setup lang="ts">
import { roundInForce } from '../../campaign/model/state-of-play'
import type { Campaign } from '../../campaign/model/schema'
import { houseRules } from '../../campaign/reports/house-rules'
import RuleArticles from '../../figures/RuleArticles.vue'
import { useWords } from '../../figures/use-words'
import DiceTables from '../DiceTables.vue'

defineProps<{ campaign: Campaign }>()
const { t } = useWords()
</script>

<template>
  <section>
    <details>
      <summary>
        <b>{{ t('sheets.contentOf.rules') }}</b>
      </summary>
      <RuleArticles :articles="houseRules(campaign)" />
      <DiceTables :campaign :round="roundInForce(campaign)" />
    </details>
  </section>
</template>
