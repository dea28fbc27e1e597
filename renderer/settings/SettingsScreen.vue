<script setup lang="ts">
import { ref, type Component } from 'vue'
import { useWords } from '../../shared/figures/use-words'
import ScreenFrame from '../ui/ScreenFrame.vue'
import GeneralSettings from './GeneralSettings.vue'
import RuleSettings from './RuleSettings.vue'
import ScoringSettings from './ScoringSettings.vue'

const TABS = {
  general: GeneralSettings,
  scoring: ScoringSettings,
  rules: RuleSettings,
} satisfies Record<string, Component>

const { t } = useWords()
const tab = ref<keyof typeof TABS>('general')
</script>

<template>
  <ScreenFrame :title="t('screen.settings')">
    <nav class="tabs" :aria-label="t('screen.settings')">
      <button
        v-for="(_, name) in TABS"
        :key="name"
        type="button"
        :aria-current="name === tab || undefined"
        @click="tab = name"
      >
        {{ t(`settings.tab.${name}`) }}
      </button>
    </nav>
    <component :is="TABS[tab]" />
  </ScreenFrame>
</template>
