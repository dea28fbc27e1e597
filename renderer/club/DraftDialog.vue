<!-- The frame of an editor whose draft is read back as a sentence, and saved as a whole. -->
<script setup lang="ts">
import type { Message } from '../../shared/core/message'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'
import ModalDialog from '../ui/ModalDialog.vue'

defineProps<{ title: string; sentence: Message | undefined }>()
defineEmits<{ save: []; close: [] }>()
const store = useCampaign()
const { t, tell } = useWords()
</script>

<template>
  <ModalDialog wide :title @close="$emit('close')" @submit="$emit('save')">
    <slot />
    <p v-if="sentence" class="card prose" aria-live="polite">{{ tell(sentence) }}</p>
    <template #actions>
      <button type="button" @click="$emit('close')">{{ t('action.cancel') }}</button>
      <button class="primary" :disabled="store.inFlight > 0">{{ t('action.save') }}</button>
    </template>
  </ModalDialog>
</template>
