<script setup lang="ts">
import type { Campaign, Round } from '../campaign/schema'
import PairingsSheet from './PairingsSheet.vue'
import TableSheets from './TableSheets.vue'

defineProps<{ campaign: Campaign; round: Round; number: number }>()
</script>

<template>
  <PairingsSheet :campaign :round :number />
  <TableSheets v-for="battle in round.battles" :key="battle.id" :campaign :battle :round="number" />
</template>
