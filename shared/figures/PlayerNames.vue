<script setup lang="ts">
import type { Badge } from '../campaign/model/schema'
import PlayerArms from './PlayerArms.vue'

defineProps<{ players: Badge[] }>()
</script>

<template>
  <span class="player-names">
    <span v-for="player in players" :key="player.id" class="player-name">
      <PlayerArms :arms="player" />
      <span>{{ player.name }}</span>
    </span>
  </span>
</template>
