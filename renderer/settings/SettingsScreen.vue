<script setup lang="ts">
import { computed, defineAsyncComponent, ref, type Component } from 'vue'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'
import ScreenFrame from '../ui/ScreenFrame.vue'
import TabBar from '../ui/TabBar.vue'
import AftermathSettings from './AftermathSettings.vue'
import GeneralSettings from './GeneralSettings.vue'
import RuleSettings from './RuleSettings.vue'
import ScoringSettings from './ScoringSettings.vue'

const TABS = {
  general: GeneralSettings,
  scoring: ScoringSettings,
  club: defineAsyncComponent(() => import('../club/ClubSettings.vue')),
  calendar: defineAsyncComponent(() => import('../club/CalendarSettings.vue')),
  aftermath: AftermathSettings,
  tables: defineAsyncComponent(() => import('./DiceTablesEditor.vue')),
  rules: RuleSettings,
  morale: defineAsyncComponent(() => import('./morale/MoraleTablesEditor.vue')),
} satisfies Record<string, Component>

type Tab = keyof typeof TABS

const store = useCampaign()
const { t } = useWords()
const tab = ref<Tab>('general')
const tabs = computed(() => {
  const { ruleSets, settings } = store.campaign
  const inUse: Partial<Record<Tab, boolean>> = {
    morale: ruleSets.includes('morale'),
    tables: settings.some(({ values }) => values.experience),
  }
  return (Object.keys(TABS) as Tab[]).filter((name) => inUse[name] ?? true)
})
</script>

<template>
  <ScreenFrame :title="t('screen.settings')">
    <TabBar
      v-model="tab"
      :aria-label="t('screen.settings')"
      :tabs
      :label="(each) => t(`settings.tab.${each}`)"
    />
    <component :is="TABS[tab]" />
  </ScreenFrame>
</template>
