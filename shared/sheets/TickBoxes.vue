<script setup lang="ts">
defineProps<{ count: number; numbered?: boolean }>()
</script>

<template>
  <span class="tick-boxes">
    <span v-for="box in count" :key="box" class="box">{{ numbered ? box : '' }}</span>
  </span>
</template>
