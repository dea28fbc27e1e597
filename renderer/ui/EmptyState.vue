<script setup lang="ts">
defineProps<{ title: string; text: string }>()
</script>

<template>
  <div class="empty">
    <h2>{{ title }}</h2>
    <p class="soft">{{ text }}</p>
    <div class="row"><slot /></div>
  </div>
</template>

<style scoped>
.empty {
  display: grid;
  justify-items: center;
  gap: 0.6rem;
  padding: 3rem 2rem;
  border: 1px dashed var(--line-strong);
  border-radius: 4px;
  text-align: center;
}
p {
  max-width: 32rem;
}
</style>
