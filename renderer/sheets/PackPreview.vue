<!-- Shows the very PDF that would be saved, so the page breaks are the true ones. -->
<script setup lang="ts">
import { getDocument, GlobalWorkerOptions, type PDFDocumentProxy } from 'pdfjs-dist'
import workerUrl from 'pdfjs-dist/build/pdf.worker.min.mjs?url'
import { ref, shallowRef, watch } from 'vue'
import { useWords } from '../../shared/figures/use-words'
import type { PackOptions } from '../../shared/sheets/pack-options'
import { ask } from '../bridge'
import { useNotices } from '../stores/notices'
import PdfPage from './PdfPage.vue'

GlobalWorkerOptions.workerSrc = workerUrl

const props = defineProps<{ options: PackOptions; revision: number }>()
const notices = useNotices()
const { t } = useWords()

const pdf = shallowRef<PDFDocumentProxy>()
const enlarged = ref(false)

async function load(outdated: AbortSignal): Promise<void> {
  pdf.value = undefined
  const made = await ask('previewPack', props.options)
  if (outdated.aborted) return
  if (!made.ok) return notices.complain(made.refusal)
  const loading = getDocument({ data: made.value, useWasm: false })
  outdated.addEventListener('abort', () => void loading.destroy())
  pdf.value = await loading.promise.catch((error: unknown) => {
    if (outdated.aborted) return undefined
    throw error
  })
}

watch(
  () => JSON.stringify(props),
  (_now, _before, onCleanup) => {
    const controller = new AbortController()
    onCleanup(() => controller.abort())
    return load(controller.signal)
  },
  { immediate: true },
)
</script>

<template>
  <section class="preview" :aria-label="t('sheets.preview')" tabindex="0">
    <div v-if="!pdf" class="waiting stack">
      <progress :aria-label="t('sheets.layingOut')" />
      <p class="soft">{{ t('sheets.layingOut') }}</p>
    </div>
    <template v-else>
      <div class="row">
        <p class="grow soft">
          {{
            t(options.content === 'round' ? 'sheets.contents' : 'sheets.pages', {
              count: pdf.numPages,
            })
          }}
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
  flex: 1;
  margin: -1rem -1.8rem 0;
  padding: 0.7rem 1.8rem 2rem;
  overflow-y: auto;
  outline-offset: -2px;
}
.waiting {
  justify-items: center;
  margin-top: 8rem;
}
.pages {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(21rem, 1fr));
  gap: 1.2rem;
  margin-top: 0.7rem;
}
.enlarged {
  grid-template-columns: minmax(0, 58rem);
  justify-content: center;
}
</style>
