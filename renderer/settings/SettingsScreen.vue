<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { type Component, computed, defineAsyncComponent, ref } from 'vue'
import { hasAftermath, hasMapRules } from '../../shared/campaign/model/parts-in-use'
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
  tables: defineAsyncComponent(() => import('../club/TablesAndActions.vue')),
  rules: RuleSettings,
  morale: defineAsyncComponent(() => import('./morale/MoraleTablesEditor.vue')),
} satisfies Record<string, Component>

type Tab = keyof typeof TABS

const store = useCampaign()
const { t } = useWords()
const chosen = ref<Tab>('general')
const tabs = computed(() => {
  const { ruleSets } = store.campaign
  const inUse: Partial<Record<Tab, boolean>> = {
    morale: ruleSets.includes('morale'),
    tables:
      hasAftermath(store.campaign) || hasMapRules(store.campaign) || chosen.value === 'tables',
  }
  return (Object.keys(TABS) as Tab[]).filter((name) => inUse[name] ?? true)
})
const tab = computed({
  get: () => (tabs.value.includes(chosen.value) ? chosen.value : 'general'),
  set: (name) => (chosen.value = name),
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
    <component :is="TABS[tab]">
      <button type="button" @click="tab = 'tables'"><Dices /> {{ t('diceTable.open') }}</button>
    </component>
  </ScreenFrame>
</template>
