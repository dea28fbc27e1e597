<script setup lang="ts">
import { ArrowLeftRight, Cross, Lock } from '@lucide/vue'
import { computed } from 'vue'
import { checkSeat, collectsLists } from '../../shared/campaign/armies/list-state'
import { isBetweenForces, namesOn, playersOn, seatsOf } from '../../shared/campaign/model/lookup'
import { hasBegun, isFought, isSettled } from '../../shared/campaign/model/state-of-play'
import { marksUnits } from '../../shared/campaign/model/parts-in-use'
import type { Battle } from '../../shared/campaign/model/schema'
import { settingsAt } from '../../shared/campaign/model/settings'
import { describeSkips } from '../../shared/campaign/progress/state'
import { awaitsAftermath } from '../../shared/campaign/reports/next-steps'
import { describeVerdict } from '../../shared/campaign/results/result-words'
import { scenarioOf } from '../../shared/campaign/scenarios/scenarios'
import { bySide, opposite } from '../../shared/core/pair'
import ListStateTag from '../../shared/figures/ListStateTag.vue'
import PlayerNames from '../../shared/figures/PlayerNames.vue'
import { budgetOf, whyThisScenario } from '../../shared/figures/battle-words'
import { armiesOn } from '../../shared/figures/roster-words'
import { useWords } from '../../shared/figures/use-words'
import DeskButton from '../desk/DeskButton.vue'
import ScenarioField from '../scenarios/ScenarioField.vue'
import WayButtons from '../scenarios/WayButtons.vue'
import { useCampaign } from '../stores/campaign'
import { useView } from '../stores/view'
import WarningLine from '../ui/WarningLine.vue'
import { stableComputed } from '../ui/stable-computed'
import ConditionToggles from './ConditionToggles.vue'
import ResultMenu from './ResultMenu.vue'
import ScoreEntry from './ScoreEntry.vue'
import StakeField from './StakeField.vue'

const props = defineProps<{ battle: Battle; round: number }>()
defineEmits<{ reseat: []; budget: []; force: [] }>()
const view = useView()
const store = useCampaign()
const words = useWords()
const { t, tell } = words

const battleId = props.battle.id
const verdict = stableComputed(() => describeVerdict(store.campaign, props.battle, props.round))
const attackers = stableComputed(() =>
  namesOn(store.campaign, props.battle.sides[props.battle.attacker]),
)
const players = stableComputed(() =>
  bySide((side) => playersOn(store.campaign, props.battle.sides[side])),
)
const armies = stableComputed(() =>
  bySide((side) =>
    collectsLists(store.campaign, props.round)
      ? armiesOn(store.campaign, props.battle.sides[side], words)
      : '',
  ),
)
/** A played game's lists are no longer checked, unless its forces are picked from a pool. */
const listChecks = stableComputed(() =>
  bySide((index) => {
    const side = props.battle.sides[index]
    const isPooled = settingsAt(store.campaign, props.round).poolLimit > 0
    const seats =
      isSettled(props.battle) && !isPooled ? [] : side.seats.filter(({ rosterId }) => rosterId)
    return seats.map((seat) => checkSeat(store.campaign, side, seat, props.round))
  }),
)
const skips = stableComputed(() => describeSkips(store.campaign, props.battle))
const why = computed(() =>
  `${tell(props.battle.reason)} ${whyThisScenario(props.battle, words)}`.trim(),
)
const hasStakes = computed(
  () => store.campaign.territories.length > 0 && !props.battle.sides[0].forces,
)
const hasRoles = computed(() => scenarioOf(store.campaign, props.battle.scenario).assignedRoles)
const hasRulesToReferee = computed(() => {
  const { scenario, conditions = [], desk } = props.battle
  return (
    !scenarioOf(store.campaign, scenario).nameOnly || conditions.length > 0 || desk !== undefined
  )
})
const isAwaited = computed(() =>
  awaitsAftermath(store.campaign, { battle: props.battle, number: props.round }),
)
const hasOwnBudgets = computed(() =>
  props.battle.sides.some(
    ({ budget }) => budget !== store.campaign.rounds[props.round - 1]?.budget,
  ),
)
const hasLists = computed(() => seatsOf(props.battle).some(({ rosterId }) => rosterId))
const picksForce = computed(
  () =>
    hasLists.value &&
    !hasBegun(props.battle) &&
    settingsAt(store.campaign, props.round).poolLimit > 0,
)
const hasAftermath = computed(
  () => isFought(props.battle) && marksUnits(settingsAt(store.campaign, props.round)),
)
</script>

<template>
  <tr>
    <th scope="row" class="table-number" :title="why">{{ battle.table }}</th>
    <td class="side first holds-names">
      <PlayerNames :players="players[0]" />
      <div class="small soft">
        {{ armies[0] }} <ListStateTag v-for="(check, at) in listChecks[0]" :key="at" :check />
      </div>
      <div v-if="hasOwnBudgets" class="small soft">{{ budgetOf(battle.sides[0], words) }}</div>
    </td>
    <td class="scores"><ScoreEntry :battle /></td>
    <td class="side holds-names">
      <PlayerNames :players="players[1]" />
      <div class="small soft">
        {{ armies[1] }} <ListStateTag v-for="(check, at) in listChecks[1]" :key="at" :check />
      </div>
      <div v-if="hasOwnBudgets" class="small soft">{{ budgetOf(battle.sides[1], words) }}</div>
    </td>
    <td class="scenario">
      <div class="row choice">
        <ScenarioField
          :aria-label="t('round.scenarioOf', { table: battle.table })"
          :disabled="Boolean(battle.desk)"
          :value="battle.scenario"
          @choose="store.send({ type: 'chooseScenario', battleId, scenario: $event })"
        />
        <ConditionToggles :battle />
      </div>
      <StakeField v-if="hasStakes" class="stake small" :battle :round />
      <button
        v-if="hasRoles"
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
      <div class="small soft">
        <Lock
          v-if="battle.locked && !hasBegun(battle)"
          role="img"
          :aria-label="t('seating.locked')"
        />
        {{ battle.date && words.date(battle.date) }}
      </div>
      <WarningLine v-for="(skip, at) in skips" :key="at">{{ tell(skip) }}</WarningLine>
    </td>
    <td class="figure">
      <button
        v-if="hasAftermath"
        type="button"
        :class="isAwaited ? 'primary' : 'quiet'"
        :aria-label="t('aftermath.open', { table: battle.table })"
        @click="view.aftermath = battleId"
      >
        <Cross /> {{ t('aftermath.toDo') }}
      </button>
      <button v-if="picksForce" type="button" @click="$emit('force')">{{ t('force.open') }}</button>
      <DeskButton v-if="hasRulesToReferee" :battle />
    </td>
    <td class="figure">
      <ResultMenu :battle>
        <button type="button" class="line" @click="view.aftermath = battleId">
          {{ t('aftermath.lossesAndReport') }}
        </button>
        <button v-if="hasLists" type="button" class="line" @click="$emit('force')">
          {{ t('force.open') }}
        </button>
        <button type="button" class="line" @click="$emit('budget')">
          {{ t('record.change') }}
        </button>
        <template v-if="!hasBegun(battle)">
          <button
            v-if="!isBetweenForces(battle)"
            type="button"
            class="line"
            @click="$emit('reseat')"
          >
            {{ t('seating.change') }}
          </button>
          <button
            type="button"
            class="line"
            @click="store.send({ type: 'lockBattle', battleId, locked: !battle.locked })"
          >
            {{ t(battle.locked ? 'seating.unlock' : 'seating.lock') }}
          </button>
          <button
            type="button"
            class="line"
            @click="store.send({ type: 'removeBattle', battleId })"
          >
            {{ t('seating.remove') }}
          </button>
          <hr />
          <WayButtons :round :battle-id
        /></template>
        <button
          v-else
          type="button"
          class="line"
          @click="store.send({ type: 'deleteGame', battleId })"
        >
          {{ t('record.delete') }}
        </button>
        <hr />
        <p class="small soft why">{{ why }}</p>
      </ResultMenu>
    </td>
  </tr>
</template>

<style scoped>
.why {
  max-width: 20rem;
  padding: 0.3rem 0.6rem;
  text-align: left;
  white-space: normal;
}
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
  width: 12rem;
}
.scenario select {
  width: 10.5rem;
  text-overflow: ellipsis;
}
.scenario select.stake {
  display: block;
  min-height: 1.6rem;
  margin-top: 0.15rem;
  padding-block: 0;
}
.verdict svg {
  vertical-align: -0.15em;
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
