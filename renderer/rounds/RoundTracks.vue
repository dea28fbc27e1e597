<script setup lang="ts">
import { computed } from 'vue'
import { rankedPlayers } from '../../shared/campaign/model/lookup'
import { holdersAt } from '../../shared/campaign/progress/attendees'
import { teamTracks, trackColumns } from '../../shared/campaign/progress/state'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'
import TrackGrid from './TrackGrid.vue'

const props = defineProps<{ round: number }>()
const store = useCampaign()
const { t } = useWords()

const players = computed(() => {
  const isLatest = props.round === store.campaign.rounds.length
  return rankedPlayers(store.campaign).map((player) => ({
    ...{ id: player.id, name: player.name, player },
    holders: holdersAt(store.campaign, player, isLatest ? Infinity : props.round),
  }))
})
const teams = computed(() =>
  store.campaign.teams.map((team) => ({ ...team, holders: { team: team.id } })),
)
</script>

<template>
  <TrackGrid
    v-if="trackColumns(store.campaign).length"
    :round
    :rows="players"
    :tracks="trackColumns(store.campaign)"
  />
  <TrackGrid
    v-if="teamTracks(store.campaign).length"
    :round
    :rows="teams"
    :tracks="teamTracks(store.campaign)"
  />
  <p class="small soft">{{ t('track.gridHint') }}</p>
</template>
