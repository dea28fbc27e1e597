<!-- Before the first step: what the scenario needs to know of each army. -->
<script setup lang="ts">
import { Swords } from '@lucide/vue'
import { computed, ref } from 'vue'
import { veteransOn } from '../../shared/campaign/armies/muster'
import { playersOn } from '../../shared/campaign/model/lookup'
import type { Battle } from '../../shared/campaign/model/schema'
import { scenarioOf } from '../../shared/campaign/scenarios/scenarios'
import { LIMITS } from '../../shared/core/limits'
import { range } from '../../shared/core/lists'
import { bySide, SIDES, type Pair } from '../../shared/core/pair'
import PlayerNames from '../../shared/figures/PlayerNames.vue'
import { useWords } from '../../shared/figures/use-words'
import ConditionToggles from '../rounds/ConditionToggles.vue'
import { useCampaign } from '../stores/campaign'
import MusterRoll from './MusterRoll.vue'

const props = defineProps<{ battle: Battle; round: number }>()
const store = useCampaign()
const { t, tell } = useWords()

const scenario = computed(() => scenarioOf(store.campaign, props.battle.scenario))
const standInCounts = ref<Pair<number>>([8, 8])

function begin(): void {
  const standIns = bySide((side) =>
    range(Math.min(standInCounts.value[side], LIMITS.unitsPerRoster)).map((index) =>
      t('desk.standIn', { number: index + 1 }),
    ),
  )
  void store.send({ type: 'openDesk', battleId: props.battle.id, standIns }, { quiet: true })
}
</script>

<template>
  <div class="row">
    <div class="grow">
      <p class="prose">{{ tell(scenario.briefing) }}</p>
      <p class="small soft">{{ t('desk.musterHint') }}</p>
    </div>
    <ConditionToggles :battle labelled />
    <button type="button" class="primary" @click="begin"><Swords /> {{ t('desk.begin') }}</button>
  </div>
  <div class="halves">
    <section v-for="side in SIDES" :key="side" class="stack">
      <h2 class="row">
        <PlayerNames :players="playersOn(store.campaign, battle.sides[side])" />
        <span v-if="scenario.assignedRoles" class="caps">
          {{ t(battle.attacker === side ? 'role.attacker' : 'role.defender') }}
        </span>
      </h2>
      <MusterRoll
        v-if="veteransOn(store.campaign, battle, side, round).length"
        :battle
        :side
        :round
      />
      <label v-else class="card field">
        <span>{{ t('desk.noList') }}</span>
        <input v-model.number="standInCounts[side]" type="number" min="1" class="number" />
      </label>
    </section>
  </div>
  <p v-if="scenario.credit" class="small soft">{{ tell(scenario.credit) }}</p>
</template>
