<!-- One side's rosters as they stand tonight, or with morale tracks its order of battle. -->
<script setup lang="ts">
import { veteransAt } from '../campaign/armies/veterans'
import { playerOf, rosterAt } from '../campaign/model/lookup'
import { unitTracks } from '../campaign/model/parts-in-use'
import type { SideIndex } from '../core/pair'
import ArmySheet from './ArmySheet.vue'
import OrderOfBattle from './morale/OrderOfBattle.vue'
import type { Sitting } from './scenario-sheets'

const { sitting } = defineProps<{ sitting: Sitting; side: SideIndex; asListed?: boolean }>()
const { campaign, battle, round, muster, refereed } = sitting
</script>

<template>
  <OrderOfBattle
    v-if="muster.conditions.includes('morale') && !asListed"
    :force="muster.forces[side]"
    :field="refereed.field"
    :tables="muster.options.moraleTables"
  />
  <ArmySheet
    v-for="seat in battle.sides[side].seats"
    v-else
    :key="seat.playerId"
    :player="playerOf(campaign, seat.playerId)"
    :roster="rosterAt(campaign, seat)"
    :veterans="veteransAt(campaign, battle, seat, round)"
    :tracks="unitTracks(campaign)"
  />
</template>
