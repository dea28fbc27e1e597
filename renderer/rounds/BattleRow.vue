<script setup lang="ts">
import { ArrowLeftRight } from '@lucide/vue'
import { computed } from 'vue'
import { namesOn, playersOn } from '../../shared/campaign/lookup'
import { SCENARIO_IDS, SCENARIOS } from '../../shared/campaign/scenarios/scenarios'
import type { Battle } from '../../shared/campaign/schema'
import { settingsAt } from '../../shared/campaign/settings'
import { describeVerdict } from '../../shared/campaign/standings/verdict'
import { opposite } from '../../shared/core/pair'
import PlayerNames from '../../shared/figures/PlayerNames.vue'
import { armiesOn } from '../../shared/figures/roster-words'
import { useWords } from '../../shared/figures/use-words'
import DeskButton from '../desk/DeskButton.vue'
import { useCampaign } from '../stores/campaign'
import SelectField from '../ui/SelectField.vue'
import ConditionToggles from './ConditionToggles.vue'
import ResultMenu from './ResultMenu.vue'
import ScoreEntry from './ScoreEntry.vue'

const props = defineProps<{ battle: Battle; round: number }>()
const store = useCampaign()
const words = useWords()
const { t, tell } = words

const battleId = props.battle.id
const verdict = computed(() =>
  describeVerdict(store.campaign, props.battle, settingsAt(store.campaign, props.round)),
)
const attackers = computed(() => namesOn(store.campaign, props.battle.sides[props.battle.attacker]))
</script>

<template>
  <tr>
    <th scope="row" class="table-number">{{ battle.table }}</th>
    <td class="side first">
      <PlayerNames :players="playersOn(store.campaign, battle.sides[0])" />
      <div class="small soft">{{ armiesOn(store.campaign, battle.sides[0], words) }}</div>
    </td>
    <td class="scores"><ScoreEntry :battle /></td>
    <td class="side">
      <PlayerNames :players="playersOn(store.campaign, battle.sides[1])" />
      <div class="small soft">{{ armiesOn(store.campaign, battle.sides[1], words) }}</div>
    </td>
    <td class="scenario">
      <div class="row choice">
        <SelectField
          :aria-label="t('round.scenarioOf', { table: battle.table })"
          :disabled="Boolean(battle.desk)"
          :value="battle.scenario"
          :options="SCENARIO_IDS"
          :label="(scenario) => t(`scenario.${scenario}.name`)"
          @choose="store.send({ type: 'chooseScenario', battleId, scenario: $event })"
        />
        <ConditionToggles :battle />
      </div>
      <button
        v-if="SCENARIOS[battle.scenario].assignedRoles"
        type="button"
        class="link small"
        :disabled="Boolean(battle.desk)"
        :title="t('round.swapRoles')"
        @click="
          store.send({ type: 'chooseAttacker', battleId, attacker: opposite(battle.attacker) })
        "
      >
        {{ t('round.attacks', { names: attackers }) }} <ArrowLeftRight />
      </button>
    </td>
    <td class="verdict">
      <b v-if="verdict">{{ tell(verdict) }}</b>
      <div class="small soft">{{ tell(battle.reason) }}</div>
    </td>
    <td class="figure"><DeskButton :battle /></td>
    <td class="figure"><ResultMenu :battle /></td>
  </tr>
</template>

<style scoped>
tr {
  height: 3.9rem;
}
.ledger .table-number {
  font: 600 1.35rem var(--serif);
  text-align: center;
}
.side {
  width: 18%;
}
.ledger .first {
  text-align: right;
}
.scores {
  width: 1%;
}
.scenario {
  width: 10.5rem;
}
.scenario select {
  width: 9rem;
}
.choice {
  gap: 0.2rem;
}
.scenario .link {
  font-weight: 400;
  overflow-wrap: anywhere;
}
.verdict {
  overflow-wrap: anywhere;
}
</style>
