<script setup lang="ts">
import { FileDown, Printer } from '@lucide/vue'
import { useWords } from '../../shared/figures/use-words'
import { ask } from '../bridge'
import FromRound from '../settings/FromRound.vue'
import { provideRoundSettings } from '../settings/use-round-settings'
import { useCampaign } from '../stores/campaign'
import { useNotices } from '../stores/notices'
import { useView } from '../stores/view'
import ProseField from '../ui/ProseField.vue'
import AwardsEditor from './AwardsEditor.vue'
import MadeUpGame from './MadeUpGame.vue'
import RuleList from './RuleList.vue'
import TracksEditor from './TracksEditor.vue'

const store = useCampaign()
const { t, text } = useWords()
const { fromRound } = provideRoundSettings()

async function exportPreset(): Promise<void> {
  useNotices().reportExport(await ask('exportPreset'))
}
</script>

<template>
  <FromRound v-model="fromRound" />
  <TracksEditor :from-round />
  <div class="halves">
    <RuleList :from-round><slot /></RuleList>
    <MadeUpGame :round="fromRound" />
    <section class="stack">
      <h2 class="ruled">{{ t('house.title.own') }}</h2>
      <ProseField
        rows="7"
        :aria-label="t('house.title.own')"
        :placeholder="t('house.ownHint')"
        :value="text(store.campaign.houseRules ?? '')"
        :save="(text) => store.send({ type: 'writeHouseRules', text })"
      />
      <div class="row wrap">
        <button type="button" @click="useView().showSheets('rules')">
          <Printer /> {{ t('sheets.contentOf.rules') }}
        </button>
        <button type="button" @click="exportPreset"><FileDown /> {{ t('preset.export') }}</button>
      </div>
    </section>
    <AwardsEditor />
  </div>
</template>
