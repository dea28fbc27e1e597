<!-- The round's notice, the organizer's private line, and where the player's tracks stand. -->
<script setup lang="ts">
import { planOf } from '../campaign/model/calendar'
import type { Campaign, Player } from '../campaign/model/schema'
import { isOfAPlayer, tracksInUse } from '../campaign/model/tracks'
import { periodOf } from '../figures/round-words'
import RoundNotice from '../figures/RoundNotice.vue'
import TrackValue from '../figures/TrackValue.vue'
import { useWords } from '../figures/use-words'

const { campaign, round } = defineProps<{ campaign: Campaign; player: Player; round: number }>()
const words = useWords()
const { t, text } = words
const plan = planOf(campaign, round)
const tracks = tracksInUse(campaign).filter(isOfAPlayer)
</script>

<template>
  <p v-if="plan.lastDay">
    <b>{{ t('round.number', { round }) }}</b> · {{ periodOf(plan, words) }}
  </p>
  <RoundNotice :plan />
  <p v-if="campaign.houseRules" class="round-notice detail">
    <b>{{ t('house.title.own') }}.</b> {{ text(campaign.houseRules) }}
  </p>
  <p v-if="player.note" class="round-notice">
    <b>{{ t('pack.forYou') }}</b> {{ player.note }}
  </p>
  <p v-if="tracks.length && !player.guest" class="ticks">
    <span v-for="track in tracks" :key="track.id">
      {{ text(track.name) }} <b><TrackValue :campaign :track :player :round /></b>
    </span>
  </p>
</template>
