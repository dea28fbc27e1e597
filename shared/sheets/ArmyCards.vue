<!-- A page for each player, to be handed to them. -->
<script setup lang="ts">
import { activePlayers, currentRoster } from '../campaign/model/lookup'
import type { Campaign } from '../campaign/model/schema'
import PlayerNames from '../figures/PlayerNames.vue'
import { armyName } from '../figures/roster-words'
import { useWords } from '../figures/use-words'
import ArmyCard from './ArmyCard.vue'

defineProps<{ campaign: Campaign }>()
const words = useWords()
</script>

<template>
  <article v-for="player in activePlayers(campaign)" :key="player.id" class="sheet">
    <header class="sheet-head">
      <h1><PlayerNames :players="[player]" /></h1>
      <p>{{ armyName(currentRoster(campaign, player), words) }}</p>
    </header>
    <ArmyCard :campaign :player />
  </article>
</template>
