<script setup lang="ts">
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'
import ModalDialog from '../ui/ModalDialog.vue'
import WarningLine from '../ui/WarningLine.vue'

const store = useCampaign()
const { t, tell } = useWords()
</script>

<template>
  <ModalDialog v-if="store.unsaved" :title="t('unsaved.title')" insistent @submit="store.retry">
    <WarningLine>{{ tell(store.unsaved.cause) }}</WarningLine>
    <p>{{ t('unsaved.text') }}</p>
    <template #actions>
      <button type="button" class="quiet" @click="store.giveUp">
        {{ t('unsaved.discard') }}
      </button>
      <span class="grow" />
      <button type="button" @click="store.saveAs">{{ t('menu.saveAs') }}</button>
      <button class="primary" autofocus>{{ t('unsaved.retry') }}</button>
    </template>
  </ModalDialog>
</template>
