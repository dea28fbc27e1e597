<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue'
</script>

<template>
  <p class="warning">
    <TriangleAlert />
    <span><slot /></span>
  </p>
</template>

<style scoped>
.warning {
  display: flex;
  gap: 0.4em;
  color: var(--accent);
  font-size: 0.92rem;
  overflow-wrap: anywhere;
}
svg {
  margin-top: 0.12em;
}
</style>
