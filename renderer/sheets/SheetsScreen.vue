<script setup lang="ts">
import { FileDown, Printer } from '@lucide/vue'
import { computed } from 'vue'
import { useWords } from '../../shared/figures/use-words'
import { languageName, LANGUAGES } from '../../shared/locales/languages'
import { useCampaign } from '../stores/campaign'
import { useView } from '../stores/view'
import EmptyState from '../ui/EmptyState.vue'
import ScreenFrame from '../ui/ScreenFrame.vue'
import SelectField from '../ui/SelectField.vue'
import TabBar from '../ui/TabBar.vue'
import { usePack } from './pack'
import PackChoices from './PackChoices.vue'
import PackPreview from './PackPreview.vue'
import SharePage from './SharePage.vue'

const store = useCampaign()
const view = useView()
const pack = usePack()
const { t } = useWords()

const isPaired = computed(() => store.campaign.rounds.length > 0)
const hasPages = computed(() => pack.options.content !== 'round' || isPaired.value)
</script>

<template>
  <ScreenFrame :title="t('screen.sheets')" :fixed="view.sheetsTab === 'print'">
    <template #actions>
      <SelectField
        :aria-label="t('sheets.language')"
        :value="pack.options.language"
        :options="LANGUAGES"
        :label="languageName"
        @choose="pack.language = $event"
      />
      <template v-if="view.sheetsTab === 'print'">
        <button type="button" :disabled="pack.busy || !hasPages" @click="pack.save">
          <FileDown /> {{ t('sheets.save') }}
        </button>
        <button type="button" :disabled="pack.busy || !hasPages" @click="pack.print()">
          <Printer /> {{ t('sheets.print') }}
        </button>
        <button
          type="button"
          class="primary"
          :disabled="pack.busy || !isPaired"
          @click="pack.printTonight"
        >
          <Printer /> {{ t('menu.printTonight') }}
        </button>
      </template>
    </template>
    <TabBar
      v-model="view.sheetsTab"
      :aria-label="t('screen.sheets')"
      :tabs="['print', 'share'] as const"
      :label="(tab) => t(`sheets.tab.${tab}`)"
    />

    <SharePage v-if="view.sheetsTab === 'share'" />
    <div v-else class="panes">
      <PackChoices class="pane-list" />
      <PackPreview v-if="hasPages" :options="pack.options" :revision="store.calmRevision" />
      <div v-else class="pane-page">
        <EmptyState :title="t('sheets.emptyTitle')" :text="t('sheets.empty')">
          <button type="button" class="primary" @click="view.showRound(1)">
            {{ t('round.goTo') }}
          </button>
        </EmptyState>
      </div>
    </div>
  </ScreenFrame>
</template>
