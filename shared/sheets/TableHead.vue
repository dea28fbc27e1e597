<script setup lang="ts">
import { checkSeat } from '../campaign/armies/list-state'
import { playersOn } from '../campaign/model/lookup'
import type { Battle, Campaign } from '../campaign/model/schema'
import { scenarioOf } from '../campaign/scenarios/scenarios'
import { battleTitle, budgetOf } from '../figures/battle-words'
import ListStateTag from '../figures/ListStateTag.vue'
import PlayerNames from '../figures/PlayerNames.vue'
import { armiesOn } from '../figures/roster-words'
import { useWords } from '../figures/use-words'

defineProps<{ campaign: Campaign; battle: Battle; round: number }>()
const words = useWords()
const { t } = words
</script>

<template>
  <header class="sheet-head table-head">
    <h1>
      {{ t('round.tableNumber', { table: battle.table }) }} ·
      {{ battleTitle(campaign, battle, words) }}
    </h1>
    <div v-for="(side, index) in battle.sides" :key="index">
      <PlayerNames :players="playersOn(campaign, side)" />
      <div class="detail">
        <template v-if="scenarioOf(campaign, battle.scenario).assignedRoles">
          {{ t(battle.attacker === index ? 'role.attacker' : 'role.defender') }} ·
        </template>
        {{ armiesOn(campaign, side, words) }}
      </div>
      <div class="detail">
        {{ budgetOf(side, words) }}
        <ListStateTag
          v-for="seat in side.seats.filter((it) => it.rosterId)"
          :key="seat.playerId"
          :check="checkSeat(campaign, side, seat, round)"
        />
      </div>
    </div>
  </header>
</template>
