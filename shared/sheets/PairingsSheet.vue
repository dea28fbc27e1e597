<script setup lang="ts">
import { checkSeat, collectsLists } from '../campaign/armies/list-state'
import { planOf } from '../campaign/model/calendar'
import { playersOn, teamOf } from '../campaign/model/lookup'
import type { Campaign } from '../campaign/model/schema'
import { settingsAt } from '../campaign/model/settings'
import { present } from '../core/result'
import { battleTitle, budgetOf } from '../figures/battle-words'
import ListStateTag from '../figures/ListStateTag.vue'
import PlayerNames from '../figures/PlayerNames.vue'
import { armiesOn } from '../figures/roster-words'
import { hasOwnBudgets, periodOf, roundBudgetOf, teamMeetingsOf } from '../figures/round-words'
import RoundNotice from '../figures/RoundNotice.vue'
import { useWords } from '../figures/use-words'
import { placesByName } from './news/tables'
import PairingsTable from './PairingsTable.vue'

const props = defineProps<{ campaign: Campaign; number: number }>()
const words = useWords()
const { t, text } = words

const round = present(props.campaign.rounds[props.number - 1])
const plan = planOf(props.campaign, props.number)
const meetings = teamMeetingsOf(props.campaign, props.number, words)
/** A closed list has no total here, so nothing true could be said of it. */
const showsListStates = !settingsAt(props.campaign, props.number).closedLists
const stakeOf = (id: string | undefined): string =>
  text(props.campaign.territories.find((it) => it.id === id)?.name ?? '')
</script>

<template>
  <header class="sheet-head">
    <h1>{{ t('pack.pairings', { round: number }) }}</h1>
    <p>{{ periodOf(plan, words) }} · {{ roundBudgetOf(round, words) }}</p>
  </header>
  <RoundNotice :plan />
  <p v-if="meetings.length">
    <b>{{ meetings.join(' · ') }}</b>
  </p>

  <PairingsTable v-if="round.battles.length">
    <tr v-for="battle in round.battles" :key="battle.id">
      <td class="table-number">{{ battle.table }}</td>
      <td v-for="(side, index) in battle.sides" :key="index" class="side">
        <PlayerNames :players="playersOn(campaign, side)" />
        <span v-if="side.seats[0]?.teamId" class="detail">
          · {{ teamOf(campaign, side.seats[0].teamId)?.name }}</span
        >
        <div v-if="collectsLists(campaign, number)" class="detail">
          {{ armiesOn(campaign, side, words) }}
          <ListStateTag
            v-for="seat in side.seats.filter((it) => showsListStates && it.rosterId)"
            :key="seat.playerId"
            :check="checkSeat(campaign, side, seat, number)"
          />
        </div>
        <div v-if="hasOwnBudgets(battle, round)" class="detail">
          <b>{{ budgetOf(side, words) }}</b>
        </div>
      </td>
      <td>
        {{ battleTitle(campaign, battle, words) }}
        <div class="detail">{{ stakeOf(battle.territoryId) }}</div>
      </td>
      <td class="score-column"><span class="blank" /> – <span class="blank" /></td>
    </tr>
  </PairingsTable>

  <h2>{{ t('pack.byName') }}</h2>
  <ul class="by-name">
    <li v-for="{ player, place } in placesByName(campaign, round, words)" :key="player.id">
      <PlayerNames :players="[player]" /> <span class="unbroken">{{ place }}</span>
    </li>
  </ul>
</template>
