<!-- Before the first step: what the scenario needs to know of each army. -->
<script setup lang="ts">
import { Swords } from '@lucide/vue'
import { ref } from 'vue'
import { playersOn } from '../../shared/campaign/lookup'
import { unitsOn } from '../../shared/campaign/muster'
import { SCENARIOS } from '../../shared/campaign/scenarios/scenarios'
import type { Battle } from '../../shared/campaign/schema'
import { LIMITS } from '../../shared/core/limits'
import { range } from '../../shared/core/lists'
import { bySide, SIDES, type Pair } from '../../shared/core/pair'
import PlayerNames from '../../shared/figures/PlayerNames.vue'
import { useWords } from '../../shared/figures/use-words'
import ConditionToggles from '../rounds/ConditionToggles.vue'
import { useCampaign } from '../stores/campaign'
import MusterRoll from './MusterRoll.vue'

const props = defineProps<{ battle: Battle }>()
const store = useCampaign()
const { t } = useWords()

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
      <p>{{ t(`scenario.${battle.scenario}.briefing`) }}</p>
      <p class="small soft">{{ t('desk.musterHint') }}</p>
    </div>
    <ConditionToggles :battle labelled />
    <button type="button" class="primary" @click="begin"><Swords /> {{ t('desk.begin') }}</button>
  </div>
  <div class="halves">
    <section v-for="side in SIDES" :key="side" class="stack">
      <h2 class="row">
        <PlayerNames :players="playersOn(store.campaign, battle.sides[side])" />
        <span v-if="SCENARIOS[battle.scenario].assignedRoles" class="caps">
          {{ t(battle.attacker === side ? 'role.attacker' : 'role.defender') }}
        </span>
      </h2>
      <MusterRoll v-if="unitsOn(store.campaign, battle.sides[side]).length" :battle :side />
      <label v-else class="card field">
        <span>{{ t('desk.noList') }}</span>
        <input v-model.number="standInCounts[side]" type="number" min="1" class="number" />
      </label>
    </section>
  </div>
  <p class="small soft">{{ t(`scenario.${battle.scenario}.credit`) }}</p>
</template>
