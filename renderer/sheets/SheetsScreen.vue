<script setup lang="ts">
import { FileDown, Printer } from '@lucide/vue'
import { computed } from 'vue'
import { LANGUAGES } from '../../shared/core/language'
import { range } from '../../shared/core/lists'
import { useWords } from '../../shared/figures/use-words'
import { LANGUAGE_NAMES } from '../../shared/locales/words'
import { CONTENTS, PAPERS } from '../../shared/sheets/pack-options'
import { useApp } from '../stores/app'
import { useCampaign } from '../stores/campaign'
import { useView } from '../stores/view'
import EmptyState from '../ui/EmptyState.vue'
import ScreenFrame from '../ui/ScreenFrame.vue'
import SelectField from '../ui/SelectField.vue'
import { usePack } from './pack'
import PackPreview from './PackPreview.vue'

const app = useApp()
const store = useCampaign()
const view = useView()
const pack = usePack()
const { t } = useWords()

const rounds = computed(() => range(store.campaign.rounds.length).map((index) => index + 1))
const hasPages = computed(() => view.sheets !== 'round' || rounds.value.length > 0)
</script>

<template>
  <ScreenFrame :title="t('screen.sheets')" fixed>
    <template #actions>
      <SelectField
        v-if="store.campaign.ruleSets.includes('night')"
        :aria-label="t('sheets.content')"
        :value="view.sheets"
        :options="CONTENTS"
        :label="(content) => t(`sheets.contentOf.${content}`)"
        @choose="view.sheets = $event"
      />
      <SelectField
        v-if="view.sheets === 'round' && rounds.length"
        :aria-label="t('standings.round')"
        :value="pack.options.round"
        :options="rounds"
        :label="(round) => t('round.number', { round })"
        @choose="view.round = $event"
      />
      <SelectField
        :aria-label="t('preferences.paper')"
        :value="pack.options.paper"
        :options="PAPERS"
        :label="(paper) => t(`paper.${paper}`)"
        @choose="app.prefer({ paper: $event })"
      />
      <SelectField
        :aria-label="t('sheets.language')"
        :value="pack.options.language"
        :options="LANGUAGES"
        :label="(language) => LANGUAGE_NAMES[language]"
        @choose="pack.language = $event"
      />
      <button type="button" :disabled="pack.busy || !hasPages" @click="pack.save">
        <FileDown /> {{ t('sheets.save') }}
      </button>
      <button type="button" class="primary" :disabled="pack.busy || !hasPages" @click="pack.print">
        <Printer /> {{ t('sheets.print') }}
      </button>
    </template>

    <PackPreview v-if="hasPages" :options="pack.options" :revision="store.history.revision" />
    <EmptyState v-else :title="t('sheets.emptyTitle')" :text="t('sheets.empty')">
      <button type="button" class="primary" @click="view.showRound(1)">
        {{ t('next.pair', { round: 1 }) }}
      </button>
    </EmptyState>
  </ScreenFrame>
</template>
