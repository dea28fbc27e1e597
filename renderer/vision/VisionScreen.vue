<script setup lang="ts">
import { FileDown, FileUp, Plus, Printer } from '@lucide/vue'
import { computed, ref } from 'vue'
import { plainText } from '../../shared/core/names'
import { fieldedUnits } from '../../shared/figures/night/vision-review'
import { useWords } from '../../shared/figures/use-words'
import { readIndexFile } from '../../shared/rules/night/index-file'
import { indexName, type FactionVision } from '../../shared/rules/night/index-schema'
import { ask } from '../bridge'
import { readPickedFile } from '../import/read-picked-file'
import { useCampaign } from '../stores/campaign'
import { useNotices } from '../stores/notices'
import { useView } from '../stores/view'
import EmptyState from '../ui/EmptyState.vue'
import IconButton from '../ui/IconButton.vue'
import ScreenFrame from '../ui/ScreenFrame.vue'
import FactionPage from './FactionPage.vue'
import ToSettle from './ToSettle.vue'
import { useIndexEditing } from './use-index-editing'

const store = useCampaign()
const view = useView()
const notices = useNotices()
const { addFaction } = useIndexEditing()
const words = useWords()
const { t } = words

const search = ref('')
const chosenId = ref<string>()
const fielded = computed(() => fieldedUnits(store.campaign))
const unitsOf = (faction: FactionVision): typeof fielded.value =>
  fielded.value.filter((it) => it.faction === faction)

function answersSearch({ en, fr, subLists, exceptions, luminescent }: FactionVision): boolean {
  const names = [
    en,
    fr,
    ...subLists,
    ...[...exceptions, ...luminescent].flatMap((line) => [line.en, line.fr]),
  ]
  return names.some((name) => plainText(name).includes(plainText(search.value)))
}

const factions = computed(() => {
  const { language } = words
  return store.campaign.visionIndex
    .filter(answersSearch)
    .sort((a, b) => indexName(a, language).localeCompare(indexName(b, language), language))
})
const shown = computed(
  () =>
    factions.value.find(({ id }) => id === chosenId.value) ??
    factions.value.find((it) => unitsOf(it).length) ??
    factions.value[0],
)

async function add(): Promise<void> {
  chosenId.value = await addFaction(search.value.trim() || t('vision.newFaction'), 'classic')
  search.value = ''
}

async function importIndex(): Promise<void> {
  const factions = await readPickedFile(readIndexFile)
  if (factions) await store.send({ type: 'replaceVisionIndex', factions })
}

async function exportIndex(): Promise<void> {
  notices.reportExport(await ask('exportVisionIndex'))
}
</script>

<template>
  <ScreenFrame :title="t('screen.vision')" fixed>
    <template #actions>
      <button type="button" @click="importIndex"><FileUp /> {{ t('vision.import') }}</button>
      <button type="button" @click="exportIndex"><FileDown /> {{ t('vision.export') }}</button>
      <button type="button" @click="view.showSheets('visionInUse')">
        <Printer /> {{ t('sheets.print') }}
      </button>
    </template>

    <div class="panes">
      <div class="pane-list">
        <div class="row finder">
          <input
            v-model="search"
            type="search"
            class="grow"
            :aria-label="t('vision.search')"
            :placeholder="t('vision.search')"
          />
          <IconButton :label="t('vision.addFaction')" :icon="Plus" @click="add" />
        </div>
        <button
          v-for="faction in factions"
          :key="faction.id"
          type="button"
          class="line"
          :aria-current="faction === shown || undefined"
          @click="chosenId = faction.id"
        >
          <component :is="unitsOf(faction).length ? 'b' : 'span'" class="grow clip">{{
            indexName(faction, words.language)
          }}</component>
          <span class="small soft">{{ t(`choice.vision.${faction.default}`) }}</span>
        </button>
      </div>

      <div class="pane-page stack loose">
        <ToSettle :fielded />
        <FactionPage v-if="shown" :key="shown.id" :faction="shown" :fielded="unitsOf(shown)" />
        <EmptyState v-else :title="t('vision.nothingFound')" :text="t('vision.nothingFoundHint')">
          <button type="button" @click="add"><Plus /> {{ t('vision.addFaction') }}</button>
        </EmptyState>
      </div>
    </div>
  </ScreenFrame>
</template>

<style scoped>
.finder {
  gap: 0.2rem;
  padding: 0.2rem 0.3rem 0.4rem 3px;
}
</style>
