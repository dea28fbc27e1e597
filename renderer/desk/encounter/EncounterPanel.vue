<script setup lang="ts">
import { ENCOUNTER } from '../../../shared/rules/encounter/encounter'
import { useDesk } from '../use-desk'
import EncounterSetUp from './EncounterSetUp.vue'
import EncounterTurn from './EncounterTurn.vue'

// The desk makes a new panel after each step, so this need not be reactive.
const encounter = useDesk().refereed.value.under(ENCOUNTER)
</script>

<template>
  <EncounterSetUp v-if="encounter.field.turn === 0" :encounter />
  <EncounterTurn v-else :encounter />
</template>
