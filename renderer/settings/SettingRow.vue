<script setup lang="ts">
defineProps<{ name: string; hint?: string }>()
</script>

<template>
  <label class="setting row">
    <span class="grow">
      {{ name }}
      <span v-if="hint" class="hint small soft">{{ hint }}</span>
    </span>
    <slot />
  </label>
</template>

<style scoped>
.setting {
  gap: 1rem;
  min-height: 2.6rem;
  padding: 0.25rem 0;
  border-bottom: 1px solid var(--line);
}
.hint {
  display: block;
}
</style>
