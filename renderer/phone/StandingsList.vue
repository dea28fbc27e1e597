<script setup lang="ts">
import type { Hall } from '../../shared/campaign/phones/hall'
import PlayerNames from '../../shared/figures/PlayerNames.vue'
import { useWords } from '../../shared/figures/use-words'

defineProps<{ teams: Hall['teams']; standings: Hall['standings']; playerId?: string }>()
const { t, number } = useWords()
</script>

<template>
  <table class="ledger">
    <thead>
      <tr>
        <th class="figure">
          <span class="unseen">{{ t('standings.rank') }}</span>
        </th>
        <th>
          <span :class="{ unseen: teams.length }">{{ t('standings.player') }}</span>
        </th>
        <th class="figure record">{{ t('phone.record') }}</th>
        <th class="figure">{{ t('standings.points') }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="{ rank, name, points } in teams" :key="name" class="team">
        <td class="figure soft">{{ rank }}</td>
        <th scope="row" colspan="2" class="holds-names">{{ name }}</th>
        <td class="figure">
          <b>{{ number(points) }}</b>
        </td>
      </tr>
      <tr
        v-for="{ rank, player, points, won, drawn, lost } in standings"
        :key="player.id"
        :aria-current="player.id === playerId || undefined"
      >
        <td class="figure soft">{{ rank }}</td>
        <th scope="row" class="holds-names"><PlayerNames :players="[player]" /></th>
        <td class="figure soft">{{ won }}–{{ drawn }}–{{ lost }}</td>
        <td class="figure">
          <b>{{ number(points) }}</b>
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
.record {
  white-space: nowrap;
}
.team {
  background: var(--tint);
}
tr[aria-current] {
  background: var(--accent-wash);
  box-shadow: inset 3px 0 var(--accent);
}
</style>
