<script setup lang="ts">
import { computed } from 'vue'
import { realmOf } from '../../shared/campaign/map/holdings'
import { territoriesInPlay } from '../../shared/campaign/map/territories'
import { activePlayers } from '../../shared/campaign/model/lookup'
import { settingsAt } from '../../shared/campaign/model/settings'
import { stateAfter } from '../../shared/campaign/progress/state'
import { sum } from '../../shared/core/lists'
import { withoutNoise } from '../../shared/core/numbers'
import PlayerNames from '../../shared/figures/PlayerNames.vue'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'

const props = defineProps<{ round: number | undefined }>()
const store = useCampaign()
const { t } = useWords()

const settings = computed(() =>
  settingsAt(store.campaign, (props.round ?? store.campaign.rounds.length) || 1),
)
const realms = computed(() =>
  store.campaign.players
    .map((player) => ({
      player,
      count: realmOf(store.campaign, player.id, props.round).length,
      worth: settings.value.regionsScore ? worthOf(player.id) : 0,
    }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.worth - a.worth || b.count - a.count),
)

function worthOf(playerId: string): number {
  const entries = stateAfter(store.campaign, props.round).entriesOf(playerId)
  return withoutNoise(sum(entries.map(({ cause, amount }) => (cause.kind === 'land' ? amount : 0))))
}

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
      <tr v-for="{ player, count, worth } in realms" :key="player.id">
        <td><PlayerNames :players="[player]" /></td>
        <td class="figure">{{ t('territory.count', { count }) }}</td>
        <td v-if="settings.regionsScore" class="figure">
          {{ t('count.points', { count: worth }) }}
        </td>
      </tr>
    </tbody>
  </table>
  <button
    v-if="canDeal"
    type="button"
    @click="store.send({ type: 'dealTerritories', apart: true })"
  >
    {{ t('map.deal') }}
  </button>
</template>
