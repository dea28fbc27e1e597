<!-- Files can be dropped anywhere in the window. -->
<script setup lang="ts">
import { ref } from 'vue'
import { FILE_SUFFIX } from '../../shared/campaign/schema'
import { useWords } from '../../shared/figures/use-words'
import { bridge } from '../bridge'
import { useApp } from '../stores/app'
import { useListImport } from '../stores/list-import'
import { useView } from '../stores/view'

const app = useApp()
const view = useView()
const { t } = useWords()

/** Entering a child fires before leaving its parent, so a count is needed. */
const depth = ref(0)

function onFiles(
  type: `drag${'enter' | 'leave' | 'over'}` | 'drop',
  react: (files: File[]) => unknown,
): void {
  window.addEventListener(type, (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return
    event.preventDefault()
    react([...event.dataTransfer.files])
  })
}

function receive(files: File[]): Promise<unknown> | undefined {
  const [first] = files
  const { file } = app.state
  if (!first) return undefined
  if (!file || (files.length === 1 && first.name.endsWith(FILE_SUFFIX))) {
    return app.open(bridge.openDropped(first))
  }
  const shown = file.campaign.players.find((player) => player.id === view.playerId)
  return useListImport().read(files, view.screen === 'players' ? shown?.name : undefined)
}

onFiles('dragenter', () => (depth.value += 1))
onFiles('dragleave', () => (depth.value -= 1))
onFiles('dragover', () => undefined)
onFiles('drop', (files) => {
  depth.value = 0
  return receive(files)
})
</script>

<template>
  <div v-if="depth > 0" class="drop-zone">
    <p>{{ t(app.state.file ? 'shell.dropLists' : 'shell.dropCampaign') }}</p>
  </div>
</template>

<style scoped>
.drop-zone {
  position: fixed;
  inset: 0.8rem;
  display: grid;
  place-content: center;
  border: 2px dashed var(--accent);
  border-radius: 6px;
  background: color-mix(in srgb, var(--paper) 90%, transparent);
  font: 600 1.6rem var(--serif);
  pointer-events: none;
}
</style>
