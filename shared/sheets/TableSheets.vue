<script setup lang="ts">
import { playerOf, rosterAt, seatsOf } from '../campaign/lookup'
import { SCENARIOS } from '../campaign/scenarios/scenarios'
import type { Battle, Campaign } from '../campaign/schema'
import RuleText from '../figures/RuleText.vue'
import { useWords } from '../figures/use-words'
import ArmySheet from './ArmySheet.vue'
import ResultSlip from './ResultSlip.vue'
import TableHead from './TableHead.vue'

const props = defineProps<{ campaign: Campaign; battle: Battle; round: number }>()
const { t } = useWords()

const { reference } = SCENARIOS[props.battle.scenario]
const page = { page: `table-${props.battle.table}` }
</script>

<template>
  <article class="sheet" :style="page">
    <TableHead :campaign :battle />
    <p class="briefing">{{ t(`scenario.${battle.scenario}.briefing`) }}</p>
    <div class="rules">
      <RuleText v-for="rule in reference.rules" :key="rule.id" :set="reference.set" :rule />
    </div>
    <p class="credit">{{ t(`scenario.${battle.scenario}.credit`) }} {{ t('app.unofficial') }}</p>
  </article>

  <article class="sheet" :style="page">
    <ArmySheet
      v-for="seat in seatsOf(battle)"
      :key="seat.playerId"
      :player="playerOf(campaign, seat.playerId)"
      :roster="rosterAt(campaign, seat)"
    />
    <ResultSlip :campaign :battle :round />
  </article>
</template>
