<script setup lang="ts">
import { FileUp, Plus } from '@lucide/vue'
import { computed } from 'vue'
import { readScenarioFile } from '../../shared/campaign/model/custom-scenarios'
import { blankScenario } from '../../shared/campaign/scenarios/our-scenarios'
import { useWords } from '../../shared/figures/use-words'
import { inInches } from '../../shared/rules/custom-scenario'
import { readPickedFile } from '../import/read-picked-file'
import { useCampaign } from '../stores/campaign'
import { useView } from '../stores/view'
import ScreenFrame from '../ui/ScreenFrame.vue'
import TabBar from '../ui/TabBar.vue'
import ScenarioEditor from './ScenarioEditor.vue'
import ScenarioLibrary from './ScenarioLibrary.vue'
import StoryPage from './StoryPage.vue'
import { useAddScenario } from './use-add-scenario'

const store = useCampaign()
const view = useView()
const add = useAddScenario()
const { t } = useWords()

const edited = computed(() => store.campaign.scenarios.find(({ id }) => id === view.scenarioId))

function addBlank(): Promise<void> {
  const blank = blankScenario(t('library.new'))
  return add(store.campaign.lengthUnit === 'inches' ? inInches(blank) : blank)
}

async function importFile(): Promise<void> {
  const scenario = await readPickedFile(readScenarioFile)
  if (scenario) await add(scenario)
}
</script>

<template>
  <ScreenFrame :title="t('screen.scenarios')">
    <template v-if="view.scenarios === 'library' && !edited" #actions>
      <button type="button" @click="importFile"><FileUp /> {{ t('library.import') }}</button>
      <button type="button" @click="addBlank"><Plus /> {{ t('library.new') }}</button>
    </template>
    <TabBar
      v-model="view.scenarios"
      :aria-label="t('screen.scenarios')"
      :tabs="['library', 'story'] as const"
      :label="(tab) => t(`library.tab.${tab}`)"
      @click="view.scenarioId = undefined"
    />
    <StoryPage v-if="view.scenarios === 'story'" />
    <ScenarioEditor v-else-if="edited" :key="edited.id" :scenario="edited" />
    <ScenarioLibrary v-else />
  </ScreenFrame>
</template>
