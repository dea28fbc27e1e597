<script setup lang="ts">
import { computed, defineAsyncComponent, watch, watchEffect, type Component } from 'vue'
import type { Screen } from '../../shared/screens'
import { ask } from '../bridge'
import { useResultsImport } from '../results/results-import'
import OverviewScreen from '../overview/OverviewScreen.vue'
import PasteDialog from '../import/PasteDialog.vue'
import ImportDialog from '../import/ImportDialog.vue'
import PlayersScreen from '../players/PlayersScreen.vue'
import RoundsScreen from '../rounds/RoundsScreen.vue'
import StandingsScreen from '../standings/StandingsScreen.vue'
import { useApp } from '../stores/app'
import { useCampaign } from '../stores/campaign'
import { useView } from '../stores/view'
import { useSinglePresses } from '../ui/use-single-presses'
import DropZone from './DropZone.vue'
import NoticeBar from './NoticeBar.vue'
import SideRail from './SideRail.vue'
import UnsavedDialog from './UnsavedDialog.vue'
import { useAppEvents } from './use-app-events'

// The launch loads what every evening needs. The rest is loaded when it is first shown.
const NewCampaignDialog = defineAsyncComponent(() => import('../welcome/NewCampaignDialog.vue'))
const WelcomeScreen = defineAsyncComponent(() => import('../welcome/WelcomeScreen.vue'))
const AboutDialog = defineAsyncComponent(() => import('./AboutDialog.vue'))
const BackupsDialog = defineAsyncComponent(() => import('./BackupsDialog.vue'))
const HistoryDialog = defineAsyncComponent(() => import('./HistoryDialog.vue'))
const RescueDialog = defineAsyncComponent(() => import('./RescueDialog.vue'))
const ConflictDialog = defineAsyncComponent(() => import('./ConflictDialog.vue'))
const ImpactDialog = defineAsyncComponent(() => import('./ImpactDialog.vue'))
const MergeDialog = defineAsyncComponent(() => import('../merge/MergeDialog.vue'))
const ResultsDialog = defineAsyncComponent(() => import('../results/ResultsDialog.vue'))
const OwedDialog = defineAsyncComponent(() => import('../aftermath/OwedDialog.vue'))

const SCREENS: Record<Screen, Component> = {
  overview: OverviewScreen,
  players: PlayersScreen,
  rounds: RoundsScreen,
  standings: StandingsScreen,
  desk: defineAsyncComponent(() => import('../desk/DeskScreen.vue')),
  board: defineAsyncComponent(() => import('../board/BoardScreen.vue')),
  phones: defineAsyncComponent(() => import('../phones/PhonesScreen.vue')),
  scenarios: defineAsyncComponent(() => import('../scenarios/ScenariosScreen.vue')),
  map: defineAsyncComponent(() => import('../map/MapScreen.vue')),
  vision: defineAsyncComponent(() => import('../vision/VisionScreen.vue')),
  sheets: defineAsyncComponent(() => import('../sheets/SheetsScreen.vue')),
  reference: defineAsyncComponent(() => import('../reference/ReferenceScreen.vue')),
  settings: defineAsyncComponent(() => import('../settings/SettingsScreen.vue')),
}

const app = useApp()
const view = useView()
const store = useCampaign()
const results = useResultsImport()
const preview = computed(() => store.previews[0])
useAppEvents()
useSinglePresses(
  () => app.state.file?.history.revision,
  () => store.inFlight > 0,
)

watchEffect(() => {
  const name = app.state.file?.campaign.name
  document.title = name ? `${name} – Bivouac` : 'Bivouac'
})
watch(() => app.state.file?.path, results.discard)
</script>

<template>
  <div
    v-if="app.state.file"
    :key="app.state.file.path"
    class="shell"
    :data-revision="app.state.file.history.revision"
  >
    <SideRail />
    <main :key="`${view.screen}-${view.refreshes}`"><component :is="SCREENS[view.screen]" /></main>
    <PasteDialog v-if="view.dialog === 'paste'" @close="view.dialog = undefined" />
    <ImportDialog />
    <ResultsDialog v-if="results.isOpen" />
    <MergeDialog
      v-if="app.state.file.otherCopy && !app.state.file.conflict"
      :key="app.state.file.otherCopy"
      :file="app.state.file.otherCopy"
      @close="app.open(ask('declineMerge', { opensIt: false }))"
      @open="app.open(ask('declineMerge', { opensIt: true }))"
    />
    <HistoryDialog v-if="view.dialog === 'history'" @close="view.dialog = undefined" />
    <BackupsDialog v-if="view.dialog === 'backups'" @close="view.dialog = undefined" />
    <ImpactDialog
      v-if="preview"
      :key="JSON.stringify(preview.summary)"
      :preview
      @answer="preview.answer"
    />
    <ConflictDialog v-if="app.state.file.conflict" :conflict="app.state.file.conflict" />
    <UnsavedDialog v-else />
  </div>
  <WelcomeScreen v-else />
  <NewCampaignDialog v-if="view.dialog === 'new'" @close="view.dialog = undefined" />
  <OwedDialog v-if="view.dialog === 'owed' && app.state.file" @close="view.dialog = undefined" />
  <AboutDialog v-if="view.dialog === 'about'" @close="view.dialog = undefined" />
  <RescueDialog v-if="app.rescue" :rescue="app.rescue" />
  <NoticeBar />
  <DropZone />
</template>

<style scoped>
.shell {
  display: grid;
  grid-template-columns: 13rem minmax(0, 1fr);
  grid-template-rows: minmax(0, 1fr);
  height: 100%;
}
main {
  position: relative;
  overflow: auto;
}
</style>
