<!-- Every army's order of battle as it stands, for use outside a round. -->
<script setup lang="ts">
import { fieldUnits } from '../../campaign/armies/muster'
import { armyAfter } from '../../campaign/armies/veterans'
import { activePlayers } from '../../campaign/model/lookup'
import { firstOpenRound } from '../../campaign/model/state-of-play'
import type { Campaign } from '../../campaign/model/schema'
import { settingsAt } from '../../campaign/model/settings'
import { withDistinctNames } from '../../rosters/roster'
import MoraleMarkers from './MoraleMarkers.vue'
import MoraleTables from './MoraleTables.vue'
import OrderOfBattle from './OrderOfBattle.vue'

const { campaign } = defineProps<{ campaign: Campaign }>()

const round = firstOpenRound(campaign)
const options = settingsAt(campaign, round)
const forces = activePlayers(campaign).flatMap((player) => {
  const { roster, veterans } = armyAfter(campaign, player, undefined, 'pf')
  if (!roster) return []
  const units = withDistinctNames(fieldUnits(campaign, roster, { round, measure: 'pf' }, veterans))
  return [{ names: [player.name], units, echelons: roster.echelons }]
})
</script>

<template>
  <article v-for="(force, index) in forces" :key="index" class="sheet">
    <OrderOfBattle :force :field="{ losses: {} }" :tables="options.moraleTables" />
  </article>
  <article class="sheet">
    <MoraleTables :options />
    <section class="whole"><MoraleMarkers /></section>
  </article>
</template>
