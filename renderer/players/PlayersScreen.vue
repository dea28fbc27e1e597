<script setup lang="ts">
import { FileUp, UserPlus } from '@lucide/vue'
import { computed, ref } from 'vue'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'
import { useListImport } from '../stores/list-import'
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
      <button type="button" @click="listImport.browse()">
        <FileUp /> {{ t('menu.importLists') }}
      </button>
    </template>

    <AddPlayers v-if="!shown" />
    <div v-else class="panes">
      <PlayerList :selected="adding ? undefined : shown.id" @select="show" />
      <div class="page">
        <AddPlayers v-if="adding" @done="adding = false" />
        <PlayerPage v-else :key="shown.id" :player="shown" />
      </div>
    </div>
  </ScreenFrame>
</template>

<style scoped>
.panes {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / 18rem minmax(0, 1fr);
  gap: 1.6rem;
  min-height: 0;
  margin-top: -1rem;
}
.page {
  position: relative;
  margin-right: -1.8rem;
  padding: 1rem 1.8rem 4rem 0.6rem;
  overflow-y: auto;
}
</style>
