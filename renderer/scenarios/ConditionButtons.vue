<script setup lang="ts">
import { computed } from 'vue'
import { CONDITIONS, type Condition } from '../../shared/battle/rule-sets'
import { toggled } from '../../shared/core/lists'
import { useWords } from '../../shared/figures/use-words'
import { CONDITION_PANELS } from '../desk/rule-set-panels'
import { useCampaign } from '../stores/campaign'

const { chosen = [] } = defineProps<{
  chosen?: Condition[]
  labelled?: boolean
  disabled?: boolean
}>()
defineEmits<{ choose: [conditions: Condition[]] }>()
const store = useCampaign()
const { t } = useWords()

const offered = computed(() =>
  CONDITIONS.filter((it) => store.campaign.ruleSets.includes(it) || chosen.includes(it)),
)
</script>

<template>
  <button
    v-for="condition in offered"
    :key="condition"
    type="button"
    :class="{ quiet: !labelled }"
    :title="t(`ruleSet.${condition}.name`)"
    :aria-label="t(`ruleSet.${condition}.name`)"
    :aria-pressed="chosen.includes(condition)"
    :disabled
    @click="$emit('choose', toggled(chosen, condition))"
  >
    <component
      :is="CONDITION_PANELS[condition].icon"
      :fill="chosen.includes(condition) ? 'currentColor' : 'none'"
    />
    <template v-if="labelled">{{ t(`ruleSet.${condition}.name`) }}</template>
  </button>
</template>
