<!-- An income changes from the round after the one that the map shows. -->
<script setup lang="ts">
import { computed } from 'vue'
import { incomeRound } from '../../shared/campaign/map/holdings'
import { incomeAt, type Territory } from '../../shared/campaign/model/territory'
import { useCampaign } from '../stores/campaign'
import NumberField from '../ui/NumberField.vue'

const props = defineProps<{ territory: Territory; round: number | undefined }>()
const store = useCampaign()
const fromRound = computed(() => incomeRound(store.campaign, props.round))

function save(income: number): Promise<boolean> {
  return store.send({
    type: 'editTerritory',
    territoryId: props.territory.id,
    fromRound: fromRound.value,
    changes: { income },
  })
}
</script>

<template>
  <NumberField :value="incomeAt(territory, fromRound)" :save />
</template>
