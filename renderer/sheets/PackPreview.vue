<!-- Shows the very PDF that would be saved, so the page breaks are the true ones. -->
<script setup lang="ts">
import { getDocument, GlobalWorkerOptions, type PDFDocumentProxy } from 'pdfjs-dist'
import workerUrl from 'pdfjs-dist/build/pdf.worker.min.mjs?url'
import { onBeforeUnmount, ref, shallowRef, watch } from 'vue'
import { say, type Message } from '../../shared/core/message'
import { useWords } from '../../shared/figures/use-words'
import type { PackOptions } from '../../shared/sheets/pack-options'
import { ask } from '../bridge'
import { useJobs } from '../stores/jobs'
import JobProgress from './JobProgress.vue'
import PdfPage from './PdfPage.vue'

GlobalWorkerOptions.workerSrc = workerUrl

const props = defineProps<{ options: PackOptions; revision: number }>()
const jobs = useJobs()
const { t, tell } = useWords()

const pdf = shallowRef<PDFDocumentProxy>()
/** Why there is nothing to show. */
const halt = shallowRef<Message>()
const attempts = ref(0)
const enlarged = ref(false)

async function load(outdated: AbortSignal): Promise<void> {
  pdf.value = undefined
  halt.value = undefined
  const made = await jobs.follow('preview', ask('previewPack', props.options))
  if (outdated.aborted) return
  if (!made.ok || !made.value) {
    return void (halt.value = made.ok ? say('sheets.stopped') : made.refusal)
  }
  const loading = getDocument({ data: made.value, useWasm: false })
  outdated.addEventListener('abort', () => void loading.destroy())
  pdf.value = await loading.promise.catch((error: unknown) => {
    if (outdated.aborted) return undefined
    throw error
  })
}

watch(
  () => JSON.stringify([props, attempts.value]),
  (_now, _before, onCleanup) => {
    const controller = new AbortController()
    onCleanup(() => controller.abort())
    return load(controller.signal)
  },
  { immediate: true },
)
onBeforeUnmount(() => void jobs.cancel('preview'))
</script>

<template>
  <section class="preview" :aria-label="t('sheets.preview')" tabindex="0">
    <p v-if="halt" class="row waiting">
      {{ tell(halt) }}
      <button
        v-if="halt.key === 'sheets.stopped'"
        type="button"
        class="link"
        @click="attempts += 1"
      >
        {{ t('unsaved.retry') }}
      </button>
    </p>
    <JobProgress v-else-if="!pdf" class="waiting" kind="preview" />
    <template v-else>
      <div class="row">
        <p class="grow soft">
          {{ t('sheets.pages', { count: pdf.numPages }) }}
        </p>
        <label class="check"
          ><input v-model="enlarged" type="checkbox" /> {{ t('sheets.enlarge') }}</label
        >
      </div>
      <div :key="String(enlarged)" class="pages" :class="{ enlarged }">
        <PdfPage v-for="number in pdf.numPages" :key="number" :pdf :number :paper="options.paper" />
      </div>
    </template>
  </section>
</template>

<style scoped>
.preview {
  margin-right: -1.8rem;
  padding: 0.7rem 1.8rem 2rem 0.6rem;
  overflow-y: auto;
  outline-offset: -2px;
}
.waiting {
  justify-content: center;
  margin-top: 8rem;
}
.pages {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(16rem, 1fr));
  gap: 1.2rem;
  margin-top: 0.7rem;
}
.enlarged {
  grid-template-columns: minmax(0, 58rem);
  justify-content: center;
}
</style>
