<!-- Both sides' units, side by side. It is the one place on paper where losses are noted. -->
<script setup lang="ts">
import { veteransAt } from '../campaign/armies/veterans'
import { playerOf } from '../campaign/model/lookup'
import { settingsAt } from '../campaign/model/settings'
import { fateColumns } from '../campaign/progress/rules-in-force'
import type { Sitting } from './scenario-sheets'
import UnitGrid from './UnitGrid.vue'

const { sitting } = defineProps<{ sitting: Sitting }>()
const { campaign, battle, round } = sitting
const columns = fateColumns(settingsAt(campaign, round))
</script>

<template>
  <div class="fates">
    <div v-for="(side, at) in battle.sides" :key="at">
      <UnitGrid
        v-for="seat in side.seats"
        :key="seat.playerId"
        :player="playerOf(campaign, seat.playerId)"
        :veterans="veteransAt(campaign, battle, seat, round)"
        :columns
      />
    </div>
  </div>
</template>
