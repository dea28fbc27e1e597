<!-- Only the rules in play at one table, with their odds for its two armies. -->
<script setup lang="ts">
import { boardOf } from '../campaign/rounds/boards'
import { scenarioOf } from '../campaign/scenarios/scenarios'
import { useWords } from '../figures/use-words'
import BattleBrief from './BattleBrief.vue'
import LayoutSheet from './LayoutSheet.vue'
import RuleColumns from './RuleColumns.vue'
import { CONDITION_SHEETS, SCENARIO_SHEETS, type Sitting } from './scenario-sheets'

const { sitting } = defineProps<{ sitting: Sitting }>()
const { t, tell } = useWords()

const { campaign, battle, muster, refereed } = sitting
const { kind, reference, credit } = scenarioOf(campaign, battle.scenario)
const layout = refereed.layoutWith(boardOf(battle, refereed).pieces)
</script>

<template>
  <BattleBrief :sitting />
  <RuleColumns
    v-if="credit"
    :reference
    :options="muster.options"
    :credit="`${tell(credit)} ${t('app.unofficial')}`"
  />
  <component :is="SCENARIO_SHEETS[kind].workedOut" :muster />
  <LayoutSheet v-if="layout.pieces.length" :layout :unit="campaign.lengthUnit" />
  <component
    :is="CONDITION_SHEETS[each].workedOut"
    v-for="each in muster.conditions"
    :key="each"
    :muster
    :refereed
  />
</template>
