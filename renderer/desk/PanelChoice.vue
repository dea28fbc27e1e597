<script setup lang="ts">
import type { Condition } from '../../shared/battle/rule-sets'
import type { Message } from '../../shared/core/message'
import { useWords } from '../../shared/figures/use-words'
import ChipChoice from '../ui/ChipChoice.vue'
import { useDesk } from './use-desk'

const inFront = defineModel<Condition | undefined>({ required: true })
defineProps<{ scenario: Message }>()
const { desk, refereed } = useDesk()
const { t, tell } = useWords()
</script>

<template>
  <ChipChoice
    v-model="inFront"
    :aria-label="t('desk.panels')"
    :options="[undefined, ...desk.conditions]"
    :label="(each) => (each ? t(`ruleSet.${each}.name`) : tell(scenario))"
    :unavailable="(each) => !each && refereed.heldUpBy !== undefined"
  />
</template>
