<!-- Before the first step: what the scenario needs to know of each army. -->
<script setup lang="ts">
import { Swords } from '@lucide/vue'
import { computed, ref, useTemplateRef } from 'vue'
import { veteransOn } from '../../shared/campaign/armies/muster'
import { findBattle, playersOn, seatsOf } from '../../shared/campaign/model/lookup'
import type { Battle } from '../../shared/campaign/model/schema'
import { scenarioOf } from '../../shared/campaign/scenarios/scenarios'
import { SIDES, type Pair } from '../../shared/core/pair'
import { budgetOf } from '../../shared/figures/battle-words'
import PlayerNames from '../../shared/figures/PlayerNames.vue'
import { useWords } from '../../shared/figures/use-words'
import ForceDialog from '../aftermath/ForceDialog.vue'
import ConditionToggles from '../rounds/ConditionToggles.vue'
import { useCampaign } from '../stores/campaign'
import NumberField from '../ui/NumberField.vue'
import MusterRoll from './MusterRoll.vue'
import { standInNames, USUAL_STAND_INS } from './stand-ins'

const props = defineProps<{ battle: Battle; round: number }>()
const store = useCampaign()
const words = useWords()
const { t, tell } = words

const scenario = computed(() => scenarioOf(store.campaign, props.battle.scenario))
const standInCounts = ref<Pair<number>>([USUAL_STAND_INS, USUAL_STAND_INS])

const isPicking = ref(false)
const canPick = computed(
  () =>
    findBattle(store.campaign, props.battle.id).ok &&
    seatsOf(props.battle).some(({ rosterId }) => rosterId),
)

const halves = useTemplateRef<HTMLElement>('halves')

function begin(): void {
  if (![...(halves.value?.querySelectorAll('input') ?? [])].every((it) => it.reportValidity())) {
    return
  }
  const standIns = standInNames(standInCounts.value, words)
  void store.send({ type: 'openDesk', battleId: props.battle.id, standIns }, { quiet: true })
}
</script>

<template>
  <div class="row">
    <div class="grow">
      <p class="prose">{{ tell(scenario.briefing) }}</p>
      <p class="small soft">{{ t('desk.musterHint') }}</p>
    </div>
    <button v-if="canPick" type="button" @click="isPicking = true">{{ t('force.open') }}</button>
    <ConditionToggles :battle labelled />
    <button type="button" class="primary" @click="begin"><Swords /> {{ t('desk.begin') }}</button>
  </div>
  <div ref="halves" class="halves">
    <section v-for="side in SIDES" :key="side" class="stack">
      <h2 class="row">
        <PlayerNames :players="playersOn(store.campaign, battle.sides[side])" />
        <span v-if="scenario.assignedRoles" class="caps">
          {{ t(battle.attacker === side ? 'role.attacker' : 'role.defender') }}
        </span>
        <span class="caps budget">{{ budgetOf(battle.sides[side], words) }}</span>
      </h2>
      <MusterRoll
        v-if="veteransOn(store.campaign, battle, side, round).length"
        :battle
        :side
        :round
      />
      <form v-else @submit.prevent="begin">
        <label class="card field">
          <span>{{ t('desk.noList') }}</span>
          <NumberField v-model="standInCounts[side]" whole />
        </label>
      </form>
    </section>
  </div>
  <ForceDialog v-if="isPicking" :battle :round @close="isPicking = false" />
  <p v-if="scenario.credit" class="small soft">{{ tell(scenario.credit) }}</p>
</template>

<style scoped>
.budget {
  flex: none;
}
</style>
