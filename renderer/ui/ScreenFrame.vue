<script setup lang="ts">
defineProps<{
  title: string
  subtitle?: string
  /** For a screen whose panes scroll by themselves. */
  fixed?: boolean
}>()
</script>

<template>
  <div class="screen" :class="{ fixed }">
    <header class="row">
      <h1>{{ title }}</h1>
      <p class="grow soft clip">{{ subtitle }}</p>
      <slot name="actions" />
    </header>
    <slot />
  </div>
</template>

<style scoped>
.screen {
  display: flex;
  flex-direction: column;
  gap: 1rem;
  min-height: 100%;
  padding: 1.1rem 1.8rem 4rem;
}
.fixed {
  height: 100%;
  padding-bottom: 0;
}
header {
  min-height: 2.9rem;
  padding-bottom: 0.55rem;
  border-bottom: 3px double var(--line-strong);
}
header p {
  margin: 0.45rem 0 0 0.4rem;
}
header :deep(button) {
  flex: none;
}
</style>
