<script setup lang="ts">
import { RefereedBattle } from '../battle/battle'
import { playerOf, rosterAt, seatsOf } from '../campaign/lookup'
import { musterFor } from '../campaign/muster'
import { SCENARIOS } from '../campaign/scenarios/scenarios'
import type { Battle, Campaign } from '../campaign/schema'
import RuleText from '../figures/RuleText.vue'
import { useWords } from '../figures/use-words'
import ArmySheet from './ArmySheet.vue'
import ResultSlip from './ResultSlip.vue'
import { CONDITION_SHEETS, SCENARIO_SHEETS } from './scenario-sheets'
import TableHead from './TableHead.vue'

const props = defineProps<{ campaign: Campaign; battle: Battle; round: number }>()
const { t } = useWords()

const { reference } = SCENARIOS[props.battle.scenario]
const muster = musterFor(props.campaign, props.battle, props.round)
const scenario = SCENARIO_SHEETS[props.battle.scenario]
const conditions = muster.conditions.map((condition) => CONDITION_SHEETS[condition])
const cutOuts = [scenario, ...conditions].flatMap((sheets) => sheets.cutOuts ?? [])
const refereed = new RefereedBattle(props.battle.scenario, muster)
const page = { page: `table-${props.battle.table}` }
</script>

<template>
  <article class="sheet" :style="page">
    <TableHead :campaign :battle />
    <p class="briefing">{{ t(`scenario.${battle.scenario}.briefing`) }}</p>
    <div class="rules">
      <RuleText
        v-for="rule in reference.rules"
        :key="rule.id"
        :set="reference.set"
        :rule
        :options="muster.options"
      />
    </div>
    <p class="credit">{{ t(`scenario.${battle.scenario}.credit`) }} {{ t('app.unofficial') }}</p>
    <component :is="scenario.workedOut" :muster />
    <component
      :is="workedOut"
      v-for="({ workedOut }, index) in conditions"
      :key="index"
      :muster
      :refereed
    />
    <ArmySheet
      v-for="seat in seatsOf(battle)"
      :key="seat.playerId"
      :player="playerOf(campaign, seat.playerId)"
      :roster="rosterAt(campaign, seat)"
    />
    <ResultSlip :campaign :battle :round />
    <section v-for="(each, index) in cutOuts" :key="index" class="whole">
      <component :is="each" :muster />
    </section>
  </article>
</template>
