<!-- The code is always black on white, with its quiet margin, or a camera would not read it. -->
<script setup lang="ts">
import { encode } from 'uqr'
import { computed } from 'vue'

const props = defineProps<{ text: string; label: string }>()

const code = computed(() => encode(props.text, { ecc: 'M', border: 4 }))
const squares = computed(() =>
  code.value.data
    .flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')))
    .join(''),
)
</script>

<template>
  <svg
    class="qr-code"
    :viewBox="`0 0 ${code.size} ${code.size}`"
    role="img"
    :aria-label="label"
    shape-rendering="crispEdges"
  >
    <rect :width="code.size" :height="code.size" fill="#fff" />
    <path :d="squares" fill="#000" />
  </svg>
</template>
