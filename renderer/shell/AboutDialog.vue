<script setup lang="ts">
import { SCENARIO_IDS } from '../../shared/campaign/scenarios/scenarios'
import { useWords } from '../../shared/figures/use-words'
import { useApp } from '../stores/app'
import ModalDialog from '../ui/ModalDialog.vue'

defineEmits<{ close: [] }>()
const app = useApp()
const { t } = useWords()
</script>

<template>
  <ModalDialog
    :title="`Bivouac ${app.state.version}`"
    @close="$emit('close')"
    @submit="$emit('close')"
  >
    <p>{{ t('app.tagline') }}</p>
    <h3>{{ t('about.credits') }}</h3>
    <p v-for="scenario in SCENARIO_IDS" :key="scenario">{{ t(`scenario.${scenario}.credit`) }}</p>
    <p>{{ t('ruleSet.night.credit') }} {{ t('about.vision') }}</p>
    <p class="soft small">{{ t('app.unofficial') }} {{ t('about.licence') }}</p>
    <template #actions>
      <button class="primary">{{ t('action.close') }}</button>
    </template>
  </ModalDialog>
</template>
