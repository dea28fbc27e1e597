<!-- Both sides' units, side by side. It is the one place on paper where losses are noted. -->
<script setup lang="ts">
import { playerOf } from '../campaign/model/lookup'
import type { Sitting } from './scenario-sheets'
import { gridOf } from './unit-grid'
import UnitGrid from './UnitGrid.vue'

defineProps<{ sitting: Sitting }>()
</script>

<template>
  <div class="fates">
    <div v-for="(side, at) in sitting.battle.sides" :key="at">
      <UnitGrid
        v-for="seat in side.seats"
        :key="seat.playerId"
        :player="playerOf(sitting.campaign, seat.playerId)"
        :grid="gridOf(sitting, seat)"
      />
    </div>
  </div>
</template>
