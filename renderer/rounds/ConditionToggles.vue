<script setup lang="ts">
import type { Battle } from '../../shared/campaign/model/schema'
import ConditionButtons from '../scenarios/ConditionButtons.vue'
import { useCampaign } from '../stores/campaign'

defineProps<{ battle: Battle; labelled?: boolean }>()
const store = useCampaign()
</script>

<template>
  <ConditionButtons
    :chosen="battle.conditions"
    :labelled
    :disabled="Boolean(battle.desk)"
    @choose="store.send({ type: 'chooseConditions', battleId: battle.id, conditions: $event })"
  />
</template>
