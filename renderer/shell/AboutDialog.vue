<script setup lang="ts">
import { PUBLISHED_SCENARIOS } from '../../shared/campaign/scenarios/scenarios'
import { useWords } from '../../shared/figures/use-words'
import { useApp } from '../stores/app'
import ModalDialog from '../ui/ModalDialog.vue'

defineEmits<{ close: [] }>()
const app = useApp()
const { t, tell } = useWords()
</script>

<template>
  <ModalDialog
    :title="`Bivouac ${app.state.version}`"
    @close="$emit('close')"
    @submit="$emit('close')"
  >
    <p>{{ t('app.tagline') }}</p>
    <h3>{{ t('about.credits') }}</h3>
    <p v-for="{ id, credit } in PUBLISHED_SCENARIOS" :key="id">{{ credit && tell(credit) }}</p>
    <p>{{ t('ruleSet.night.credit') }} {{ t('about.vision') }}</p>
    <p>{{ t('ruleSet.cover.credit') }}</p>
    <p>{{ t('ruleSet.morale.credit') }}</p>
    <p class="soft small">{{ t('app.unofficial') }} {{ t('about.licence') }}</p>
    <template #actions>
      <button class="primary">{{ t('action.close') }}</button>
    </template>
  </ModalDialog>
</template>
