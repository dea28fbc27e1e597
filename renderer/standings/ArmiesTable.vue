<script setup lang="ts">
import { computed } from 'vue'
import { unitTracks } from '../../shared/campaign/model/parts-in-use'
import { armyAfter, fieldedCost } from '../../shared/campaign/armies/veterans'
import { SUPPLY } from '../../shared/campaign/model/tracks'
import { standingsOf } from '../../shared/campaign/standings/standings'
import { sum } from '../../shared/core/lists'
import PlayerNames from '../../shared/figures/PlayerNames.vue'
import VeteranMarks from '../../shared/figures/VeteranMarks.vue'
import { armyName } from '../../shared/figures/roster-words'
import { useWords } from '../../shared/figures/use-words'
import { sumPoints } from '../../shared/rosters/roster'
import { useCampaign } from '../stores/campaign'
import { useView } from '../stores/view'

const props = defineProps<{ round: number }>()
const store = useCampaign()
const view = useView()
const words = useWords()
const { t, number } = words

const armies = computed(() =>
  standingsOf(store.campaign, props.round).map(({ player }) => ({
    player,
    ...armyAfter(store.campaign, player, props.round),
  })),
)
const hasSupply = computed(() => store.campaign.settings.some(({ values }) => values.supply))
</script>

<template>
  <table class="ledger">
    <thead>
      <tr>
        <th>{{ t('standings.player') }}</th>
        <th class="figure">{{ t('roster.points') }}</th>
        <th v-for="{ id, name } in unitTracks(store.campaign)" :key="id" class="figure">
          {{ words.text(name) }}
        </th>
        <th v-if="hasSupply" class="figure">{{ t('supply.name') }}</th>
        <th class="marks">{{ t('army.marks') }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="{ player, roster, army, veterans } in armies" :key="player.id">
        <th scope="row">
          <button type="button" class="line" @click="view.showPlayer(player.id, 'army')">
            <PlayerNames :players="[player]" />
            <span class="soft small holds-names">{{ armyName(roster, words) }}</span>
          </button>
        </th>
        <td class="figure">
          {{
            roster &&
            t('army.ofFull', { strength: fieldedCost(veterans), full: sumPoints(roster.units) })
          }}
        </td>
        <td v-for="{ id } in unitTracks(store.campaign)" :key="id" class="figure">
          {{ number(sum(veterans.map(({ record }) => record.trackValue(id)))) }}
        </td>
        <td v-if="hasSupply" class="figure">{{ number(army.balance(SUPPLY)) }}</td>
        <td class="small marks">
          <div
            v-for="veteran in veterans.filter((it) => it.absence ?? it.record.marks.length)"
            :key="veteran.unit.id"
          >
            {{ veteran.unit.name }} <VeteranMarks :veteran />
          </div>
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
.ledger button.line {
  padding: 0;
}
.ledger .marks {
  width: 42%;
  padding-left: 2rem;
}
</style>
