<!-- One field of a round’s line in the calendar. -->
<script setup lang="ts">
import { computed } from 'vue'
import { PLAN_FIELDS, type RoundPlan } from '../../shared/campaign/model/calendar'
import { useCampaign } from '../stores/campaign'
import ProseField from '../ui/ProseField.vue'
import TextField from '../ui/TextField.vue'

const props = defineProps<{ plan: RoundPlan; field: (typeof PLAN_FIELDS)[number] }>()
const store = useCampaign()
const isDay = computed(() => props.field !== 'host' && props.field !== 'notice')

function save(text: string): Promise<boolean> {
  const changes = { [props.field]: isDay.value ? text || null : text }
  return store.send({ type: 'announceRound', round: props.plan.round, changes })
}
</script>

<template>
  <ProseField v-if="field === 'notice'" :value="plan.notice ?? ''" :save />
  <TextField v-else :type="isDay ? 'date' : undefined" :value="plan[field] ?? ''" :save />
</template>
