<script setup lang="ts">
import { armyAfter } from '../../campaign/armies/veterans'
import { activePlayers, roundInForce } from '../../campaign/model/lookup'
import type { Campaign } from '../../campaign/model/schema'
import { settingsAt } from '../../campaign/model/settings'
import PlayerNames from '../../figures/PlayerNames.vue'
import { armyName } from '../../figures/roster-words'
import { useWords } from '../../figures/use-words'
import ArmyCard from '../ArmyCard.vue'

const { campaign } = defineProps<{ campaign: Campaign }>()
const words = useWords()
const { t } = words

const { closedLists } = settingsAt(campaign, roundInForce(campaign))

const armies = activePlayers(campaign).flatMap((player) => {
  const { army, roster, veterans } = armyAfter(campaign, player)
  const hasUnits = veterans.some(({ marks }) => !closedLists || marks.length > 0)
  return hasUnits || army.unit().marks.length > 0 ? { player, roster } : []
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
      <ArmyCard :campaign :player :closed="closedLists" />
    </details>
  </section>
</template>
