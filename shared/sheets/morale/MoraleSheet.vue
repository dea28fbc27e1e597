<script setup lang="ts">
import type { Desk } from '../../battle/desk'
import MoraleTables from './MoraleTables.vue'

defineOptions({ inheritAttrs: false })
defineProps<{ muster: Desk }>()
</script>

<template>
  <MoraleTables :options="muster.options" without-rules />
</template>
