<script setup lang="ts">
import { ref } from 'vue'
import type { Player } from '../../shared/campaign/model/schema'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'
import { useView } from '../stores/view'
import ModalDialog from '../ui/ModalDialog.vue'

const { player } = defineProps<{ player: Player }>()
const emit = defineEmits<{ close: [] }>()
const store = useCampaign()
const view = useView()
const { t } = useWords()

const heir = ref('')

async function handOver(): Promise<void> {
  const { id: playerId, armyId } = player
  if (!(await store.send({ type: 'handArmyOver', playerId, heir: heir.value }))) return
  emit('close')
  view.playerId = store.campaign.players.find((each) => each.armyId === armyId)?.id
}
</script>

<template>
  <ModalDialog
    :title="t('army.handOverTitle', { name: player.name })"
    @close="$emit('close')"
    @submit="handOver"
  >
    <p class="soft">{{ t('army.handOverText', { name: player.name }) }}</p>
    <label class="field">
      <span>{{ t('army.heir') }}</span>
      <input v-model="heir" list="heirs" autofocus />
    </label>
    <datalist id="heirs">
      <option
        v-for="{ id, name } in store.campaign.players.filter((it) => it.id !== player.id)"
        :key="id"
        :value="name"
      />
    </datalist>
    <template #actions>
      <button type="button" @click="$emit('close')">{{ t('action.cancel') }}</button>
      <button class="primary" :disabled="!heir.trim()">{{ t('army.handOverSubmit') }}</button>
    </template>
  </ModalDialog>
</template>
