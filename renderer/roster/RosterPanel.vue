<script setup lang="ts">
import { ClipboardPaste, FileUp, Keyboard } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import { armyOf } from '../../shared/campaign/model/lookup'
import type { Player } from '../../shared/campaign/model/schema'
import { range } from '../../shared/core/lists'
import { useWords } from '../../shared/figures/use-words'
import { useListImport } from '../import/list-import'
import { useCampaign } from '../stores/campaign'
import { useView } from '../stores/view'
import EmptyState from '../ui/EmptyState.vue'
import SelectField from '../ui/SelectField.vue'
import RosterEditor from './RosterEditor.vue'
import RosterHead from './RosterHead.vue'
import RosterNotes from './RosterNotes.vue'
import RosterTable from './RosterTable.vue'

const props = defineProps<{ player: Player }>()
const store = useCampaign()
const view = useView()
const listImport = useListImport()
const { t, date } = useWords()

const rosters = computed(() => armyOf(store.campaign, props.player).rosters)
const latest = computed(() => rosters.value.length - 1)
const version = ref(latest.value)
watch(latest, (index) => (version.value = index))
const roster = computed(() => rosters.value[version.value])

function versionName(index: number): string {
  return t('roster.version', { number: index + 1, date: date(rosters.value[index]?.date ?? '') })
}

function startTyping(): void {
  void store.send({ type: 'editRoster', playerId: props.player.id, changes: {} }, { quiet: true })
}
</script>

<template>
  <section v-if="roster" class="stack">
    <RosterHead :roster :player-id="version === latest ? player.id : undefined">
      <SelectField
        v-if="latest > 0"
        :aria-label="t('roster.versions')"
        :value="version"
        :options="range(rosters.length)"
        :label="versionName"
        @choose="version = $event"
      />
      <button type="button" @click="listImport.browse(player.name)">
        <FileUp /> {{ t('roster.replace') }}
      </button>
      <button
        type="button"
        :title="t('menu.pasteList')"
        :aria-label="t('menu.pasteList')"
        @click="view.pasteFor(player.name)"
      >
        <ClipboardPaste />
      </button>
    </RosterHead>
    <template v-if="version === latest">
      <RosterNotes :roster :player-id="player.id" />
      <RosterEditor :roster :player-id="player.id" />
    </template>
    <RosterTable v-else :roster />
  </section>

  <EmptyState v-else :title="t('roster.none')" :text="t('roster.noneHint', { name: player.name })">
    <button type="button" class="primary" @click="listImport.browse(player.name)">
      <FileUp /> {{ t('roster.choose') }}
    </button>
    <button type="button" @click="view.pasteFor(player.name)">
      <ClipboardPaste /> {{ t('menu.pasteList') }}
    </button>
    <button type="button" @click="startTyping"><Keyboard /> {{ t('editor.typeIn') }}</button>
  </EmptyState>
</template>
