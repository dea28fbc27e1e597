<script setup lang="ts">
import { armyAfter } from '../../campaign/armies/veterans'
import { activePlayers } from '../../campaign/model/lookup'
import type { Campaign } from '../../campaign/model/schema'
import { areListsClosed } from '../../campaign/reports/player-view'
import PlayerNames from '../../figures/PlayerNames.vue'
import { armyName } from '../../figures/roster-words'
import { useWords } from '../../figures/use-words'
import ArmyCard from '../ArmyCard.vue'

const { campaign } = defineProps<{ campaign: Campaign }>()
const words = useWords()
const { t } = words

const armies = activePlayers(campaign).flatMap((player) => {
  const { army, roster, veterans } = armyAfter(campaign, player)

  return veterans.length > 0 || army.unit().marks.length > 0 ? { player, roster } : []
})
</script>

<template>
  <section v-if="armies.length">
    <h2>{{ t('standings.tab.armies') }}</h2>
    <details v-for="{ player, roster } in armies" :key="player.id">
      <summary>
        <PlayerNames :players="[player]" />
        <span class="detail">{{ ' ' }}{{ armyName(roster, words) }}</span>
      </summary>
      <ArmyCard :campaign :player :closed="areListsClosed(campaign)" />
    </details>
  </section>
</template>
