<!-- An army as its player needs it: tracks, ranks, marks, and what can be bought. -->
<script setup lang="ts">
import { poolLimitOf } from '../campaign/armies/offers'
import { owedBy } from '../campaign/armies/owed-rolls'
import { armyAfter, reservesOf } from '../campaign/armies/veterans'
import { roundInForce } from '../campaign/model/state-of-play'
import { fundTracks, unitTracks } from '../campaign/model/parts-in-use'
import type { Campaign, Player } from '../campaign/model/schema'
import { describeOwed, purchasesOf } from '../campaign/reports/purchases'
import TrackValue from '../figures/TrackValue.vue'
import UnitTrackCells from '../figures/UnitTrackCells.vue'
import VeteranMarks from '../figures/VeteranMarks.vue'
import { useWords } from '../figures/use-words'
import { sumPoints } from '../rosters/roster'

const { campaign, player, closed } = defineProps<{
  campaign: Campaign
  player: Player
  /** The campaign is a view with its lists closed, which has no strengths or costs to show. */
  closed?: boolean
}>()
const words = useWords()
const { t, tell, text, number } = words

const view = armyAfter(campaign, player)
const { armyId } = player
const round = roundInForce(campaign)
const reserves = reservesOf(campaign, view).filter(({ retired }) => !retired)
const shown = [...view.veterans, ...reserves]
const poolLimit = closed ? 0 : poolLimitOf(campaign, armyId, round)
const purchases = closed ? [] : purchasesOf(campaign, view)
const owed = owedBy(campaign, [player]).rolls.map((roll) => tell(describeOwed(campaign, roll)))
</script>

<template>
  <div class="army-card">
    <p class="teams">
      <span v-for="track in fundTracks(campaign)" :key="track.id">
        {{ text(track.name) }} <b><TrackValue :campaign :track :player :round /></b>
      </span>
      <span v-if="poolLimit">{{
        t('army.pool', { points: sumPoints(view.roster?.units ?? []), limit: poolLimit })
      }}</span>
    </p>
    <p v-for="mark in view.army.unit().marks" :key="mark.id">
      <b class="honour">{{ text(mark.name) }}</b> {{ text(mark.text) }}
    </p>
    <table v-if="shown.length">
      <thead>
        <tr>
          <th>{{ t('roster.unit') }}</th>
          <th v-if="!closed" class="figure">{{ t('army.strength') }}</th>
          <th v-for="{ id, name } in unitTracks(campaign)" :key="id" class="figure">
            {{ text(name) }}
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="veteran in shown" :key="veteran.unit.id">
          <td>
            {{ veteran.unit.name }}
            <span v-if="!view.veterans.includes(veteran)" class="detail">{{
              t('app.aside', { note: t('army.leftOut') })
            }}</span>
            <VeteranMarks class="detail" :veteran spelled-out />
          </td>
          <td v-if="!closed" class="figure">
            {{ number(veteran.strength) }}/{{ number(veteran.full) }}
          </td>
          <UnitTrackCells :veteran />
        </tr>
      </tbody>
    </table>
    <p v-if="owed.length && !closed">
      <b>{{ t('owed.title') }}.</b> {{ owed.join(' · ') }}
    </p>
    <template v-if="purchases.length">
      <h3>{{ t('deed.forSale') }}</h3>
      <p v-for="(line, at) in purchases" :key="at" class="detail">{{ tell(line) }}</p>
    </template>
  </div>
</template>
