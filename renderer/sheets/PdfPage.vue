<script setup lang="ts">
import { RenderingCancelledException, type PDFDocumentProxy, type RenderTask } from 'pdfjs-dist'
import { onBeforeUnmount, onMounted, ref, useTemplateRef } from 'vue'
import { useWords } from '../../shared/figures/use-words'
import type { Paper } from '../../shared/sheets/pack-options'

const props = defineProps<{ pdf: PDFDocumentProxy; number: number; paper: Paper }>()
const { t } = useWords()

const canvas = useTemplateRef<HTMLCanvasElement>('canvas')
const drawn = ref(false)
let visible = false
let drawing: RenderTask | undefined

/** Only pages in sight hold pixels: a large round has hundreds. */
const observer = new IntersectionObserver((entries) => {
  visible = entries.at(-1)?.isIntersecting ?? false
  if (visible) draw().catch(unlessAbandoned)
  else release()
})

async function draw(): Promise<void> {
  const page = await props.pdf.getPage(props.number)
  if (!canvas.value || !visible || drawing) return
  const pixels = canvas.value.clientWidth * window.devicePixelRatio
  const viewport = page.getViewport({ scale: pixels / page.getViewport({ scale: 1 }).width })
  Object.assign(canvas.value, { width: viewport.width, height: viewport.height })
  drawing = page.render({ canvas: canvas.value, viewport })
  await drawing.promise
  drawn.value = true
}

function release(): void {
  visible = drawn.value = false
  drawing?.cancel()
  drawing = undefined
  if (canvas.value) canvas.value.width = canvas.value.height = 0
}

function unlessAbandoned(error: unknown): void {
  if (visible && !(error instanceof RenderingCancelledException)) throw error
}

onMounted(() => canvas.value && observer.observe(canvas.value))
onBeforeUnmount(() => {
  observer.disconnect()
  release()
})
</script>

<template>
  <canvas
    ref="canvas"
    :class="paper"
    role="img"
    :aria-label="t('sheets.page', { page: number, count: pdf.numPages })"
    :aria-busy="!drawn"
  />
</template>

<style scoped>
canvas {
  width: 100%;
  aspect-ratio: 210 / 297;
  background: #fff;
  box-shadow: 0 1px 5px #0004;
}
.letter {
  aspect-ratio: 8.5 / 11;
}
</style>
