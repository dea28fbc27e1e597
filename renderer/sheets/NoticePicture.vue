<script setup lang="ts">
import { useTemplateRef, watchPostEffect } from 'vue'
import type { Notice } from '../../shared/sheets/news/tables'
import { paintNotice } from './paint-notice'

const props = defineProps<{ notice: Notice; versus: string }>()
const canvas = useTemplateRef<HTMLCanvasElement>('canvas')

watchPostEffect(() => canvas.value && paintNotice(canvas.value, props.notice, props.versus))

function toPng(): Promise<Blob | null> {
  return new Promise((resolve) => canvas.value?.toBlob(resolve))
}
defineExpose({ toPng })
</script>

<template>
  <canvas ref="canvas" role="img" :aria-label="notice.title" />
</template>

<style scoped>
canvas {
  width: 100%;
  border: 1px solid var(--line);
}
</style>
