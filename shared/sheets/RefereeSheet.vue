<!-- What one table uses in play: its rolls with their odds for the two armies, and its terrain. -->
<script setup lang="ts">
import { boardOf } from '../campaign/rounds/boards'
import { scenarioOf } from '../campaign/scenarios/scenarios'
import LayoutSheet from './LayoutSheet.vue'
import { CONDITION_SHEETS, SCENARIO_SHEETS, type Sitting } from './scenario-sheets'

const { sitting } = defineProps<{ sitting: Sitting }>()

const { campaign, battle, muster, refereed } = sitting
const { kind, nameOnly } = scenarioOf(campaign, battle.scenario)
const layout = refereed.layoutWith(boardOf(battle, refereed).pieces)
const conditions = muster.conditions.flatMap((each) => CONDITION_SHEETS[each].workedOut ?? [])
</script>

<template>
  <component :is="SCENARIO_SHEETS[kind].workedOut" v-if="!nameOnly" :muster />
  <LayoutSheet v-if="layout.pieces.length" :layout :unit="campaign.lengthUnit" />
  <component :is="each" v-for="(each, at) in conditions" :key="at" :muster :refereed />
</template>
