<!-- Asks before a change that would rewrite what has been played, whatever screen it comes from. -->
<script setup lang="ts">
import type { Preview } from '../../shared/api'
import { useWords } from '../../shared/figures/use-words'
import ModalDialog from '../ui/ModalDialog.vue'
import ImpactLists from './ImpactLists.vue'

defineProps<{ preview: Preview }>()
defineEmits<{ answer: [isAccepted: boolean] }>()
const { t, tell } = useWords()
</script>

<template>
  <ModalDialog
    wide
    :title="t('impact.question')"
    @close="$emit('answer', false)"
    @submit="$emit('answer', true)"
  >
    <p class="card">
      <b>{{ tell(preview.summary) }}</b>
    </p>
    <ImpactLists :impact="preview.impact" />
    <template #actions>
      <p class="grow small soft">{{ t('impact.stands') }}</p>
      <button type="button" @click="$emit('answer', false)">{{ t('action.cancel') }}</button>
      <button class="primary" autofocus>{{ t('impact.submit') }}</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.card {
  padding-block: 0.4rem;
}
</style>
