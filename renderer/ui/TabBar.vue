<script setup lang="ts" generic="Tab extends string">
const chosen = defineModel<Tab>({ required: true })
defineProps<{ tabs: readonly Tab[]; label: (tab: Tab) => string }>()
</script>

<template>
  <nav class="tabs">
    <button
      v-for="tab in tabs"
      :key="tab"
      type="button"
      :aria-current="tab === chosen || undefined"
      @click="chosen = tab"
    >
      {{ label(tab) }}
    </button>
    <slot />
  </nav>
</template>
