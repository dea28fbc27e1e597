<!-- Who made a change from a phone, and the way to take it back. -->
<script setup lang="ts">
import { Undo2 } from '@lucide/vue'
import { computed } from 'vue'
import { playersById } from '../../shared/campaign/model/lookup'
import type { Message } from '../../shared/core/message'
import PlayerNames from '../../shared/figures/PlayerNames.vue'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'
import IconButton from '../ui/IconButton.vue'

const props = defineProps<{ playerId: string; stampId?: string; summary: Message }>()
const store = useCampaign()
const { t } = useWords()

const player = computed(() => playersById(store.campaign.players).get(props.playerId))
</script>

<template>
  <span class="check player-step">
    <PlayerNames v-if="player" class="small" :players="[player]" />
    <IconButton
      v-if="stampId"
      :icon="Undo2"
      :label="t('phones.takeBack', { change: summary })"
      @click="store.send({ type: 'undo', stampId })"
    />
  </span>
</template>

<style scoped>
.player-step {
  flex: none;
  max-width: 13rem;
  white-space: normal;
}
</style>
