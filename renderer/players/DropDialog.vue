<script setup lang="ts">
import type { Player } from '../../shared/campaign/model/schema'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'
import ModalDialog from '../ui/ModalDialog.vue'

const { player } = defineProps<{ player: Player }>()
const emit = defineEmits<{ close: [] }>()
const store = useCampaign()
const { t } = useWords()

async function drop(voided: boolean): Promise<void> {
  if (await store.send({ type: 'setDropped', playerId: player.id, dropped: true, voided })) {
    emit('close')
  }
}
</script>

<template>
  <ModalDialog
    :title="t('players.dropTitle', { name: player.name })"
    @close="$emit('close')"
    @submit="drop(false)"
  >
    <p>{{ t('players.dropText') }}</p>
    <template #actions>
      <button type="button" @click="$emit('close')">{{ t('action.cancel') }}</button>
      <button type="button" @click="drop(true)">{{ t('players.voidGames') }}</button>
      <button class="primary" autofocus>{{ t('players.keepGames') }}</button>
    </template>
  </ModalDialog>
</template>
