<script setup lang="ts">
import { computed } from 'vue'
import { realmOf, territoriesInPlay } from '../../shared/campaign/map/holdings'
import { activePlayers } from '../../shared/campaign/model/lookup'
import { settingsAt } from '../../shared/campaign/model/settings'
import { sum } from '../../shared/core/lists'
import PlayerNames from '../../shared/figures/PlayerNames.vue'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'

const props = defineProps<{ round: number | undefined }>()
const store = useCampaign()
const { t } = useWords()

const realms = computed(() =>
  store.campaign.players
    .map((player) => ({ player, count: realmOf(store.campaign, player.id, props.round).length }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count),
)
const toWin = computed(
  () => settingsAt(store.campaign, store.campaign.rounds.length + 1).territoriesToWin,
)
const canDeal = computed(() => {
  const hasFreeLand =
    sum(realms.value.map(({ count }) => count)) < territoriesInPlay(store.campaign).length
  const isLandless = activePlayers(store.campaign).some(
    (it) => !realms.value.some(({ player }) => player === it),
  )
  return props.round === undefined && hasFreeLand && isLandless
})
</script>

<template>
  <b v-if="toWin">{{ t('map.toWin', { count: toWin }) }}</b>
  <table v-if="realms.length" class="ledger compact">
    <tbody>
      <tr v-for="{ player, count } in realms" :key="player.id">
        <td><PlayerNames :players="[player]" /></td>
        <td class="figure">{{ t('territory.count', { count }) }}</td>
      </tr>
    </tbody>
  </table>
  <button v-if="canDeal" type="button" @click="store.send({ type: 'dealTerritories' })">
    {{ t('map.deal') }}
  </button>
</template>
