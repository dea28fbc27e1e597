<!-- Whose arms are whose, for a map too crowded to name its owners. -->
<script setup lang="ts">
import { computed } from 'vue'
import { mapAfter } from '../../campaign/map/map-history'
import type { Campaign } from '../../campaign/model/schema'
import PlayerNames from '../PlayerNames.vue'

const props = defineProps<{ campaign: Campaign; round?: number }>()
const players = computed(() => {
  const { owners, forces } = mapAfter(props.campaign, props.round)
  const ids = new Set([...owners.values(), ...[...forces.values()].map(({ ownerId }) => ownerId)])
  return props.campaign.players.filter(({ id }) => ids.has(id))
})
</script>

<template>
  <p class="map-legend">
    <span v-for="player in players" :key="player.id"><PlayerNames :players="[player]" /></span>
  </p>
</template>
