<script setup lang="ts">
import { ClipboardPaste, FileUp, UserPlus } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'
import { useListImport } from '../import/list-import'
import { useView } from '../stores/view'
import ScreenFrame from '../ui/ScreenFrame.vue'
import AddPlayers from './AddPlayers.vue'
import PlayerList from './PlayerList.vue'
import PlayerPage from './PlayerPage.vue'

const store = useCampaign()
const view = useView()
const listImport = useListImport()
const { t } = useWords()

const adding = ref(false)
const players = computed(() => store.campaign.players)
const shown = computed(
  () => players.value.find(({ id }) => id === view.playerId) ?? players.value[0],
)

// The box for new names closes once players are added, even if an import added them.
watch(
  () => players.value.length,
  () => (adding.value = false),
)

function show(id: string): void {
  adding.value = false
  view.playerId = id
}
</script>

<template>
  <ScreenFrame :title="t('screen.players')" :subtitle="t('players.dropHint')" fixed>
    <template #actions>
      <button v-if="shown" type="button" @click="adding = true">
        <UserPlus /> {{ t('players.add') }}
      </button>
      <button type="button" @click="view.pasteFor(undefined)">
        <ClipboardPaste /> {{ t('menu.pasteList') }}
      </button>
      <button type="button" @click="listImport.browse()">
        <FileUp /> {{ t('menu.importLists') }}
      </button>
    </template>

    <AddPlayers v-if="!shown" />
    <div v-else class="panes">
      <PlayerList :selected="adding ? undefined : shown.id" @select="show" />
      <div class="pane-page">
        <AddPlayers v-if="adding" @done="adding = false" />
        <PlayerPage v-else :key="shown.id" :player="shown" />
      </div>
    </div>
  </ScreenFrame>
</template>
