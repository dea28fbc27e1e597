<script setup lang="ts">
import type { Player } from '../../shared/campaign/model/schema'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'
import ModalDialog from '../ui/ModalDialog.vue'
import ProseField from '../ui/ProseField.vue'

defineProps<{ player: Player }>()
defineEmits<{ close: [] }>()
const store = useCampaign()
const { t } = useWords()
</script>

<template>
  <ModalDialog :title="player.name" @close="$emit('close')">
    <label class="field">
      <span>{{ t('players.note') }}</span>
      <ProseField
        rows="4"
        :value="player.note ?? ''"
        :save="(note) => store.send({ type: 'writeNote', playerId: player.id, note })"
      />
    </label>
    <p class="small soft">{{ t('players.noteHint') }}</p>
  </ModalDialog>
</template>
