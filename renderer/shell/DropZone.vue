<!-- Files can be dropped, and lists pasted, anywhere in the window. -->
<script setup lang="ts">
import { ref } from 'vue'
import { useWords } from '../../shared/figures/use-words'
import { openDropped } from '../bridge'
import { useListImport } from '../import/list-import'
import { useApp } from '../stores/app'
import { useCampaign } from '../stores/campaign'
import { useView } from '../stores/view'

const app = useApp()
const view = useView()
const { t } = useWords()

/** A synced folder or a second download puts its mark between the two suffixes. */
const CAMPAIGN_FILE = /\.bivouac(\b.*\.json)?$/i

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

async function receive(files: File[]): Promise<unknown> {
  const [first] = files
  const { file } = app.state
  if (!first) return undefined
  if (!file || (files.length === 1 && CAMPAIGN_FILE.test(first.name))) {
    return (await useCampaign().finishEditing()) && app.open(openDropped(first))
  }
  return useListImport().read(files, playerInView())
}

function playerInView(): string | undefined {
  const players = view.screen === 'players' ? app.state.file?.campaign.players : undefined
  return players?.find(({ id }) => id === view.playerId)?.name
}

window.addEventListener('paste', (event) => {
  // Not the event's target, which can be a field that had the caret before it lost the focus.
  const inAField = document.activeElement?.matches(
    'input:not([type=checkbox], [type=radio]), textarea',
  )
  const text = event.clipboardData?.getData('text/plain') ?? ''
  if (!app.state.file || inAField || text.trim() === '') return
  event.preventDefault()
  void useListImport().readPasted(text, playerInView())
})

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
