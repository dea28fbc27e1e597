<script setup lang="ts">
import BoardView from '../../board/BoardView.vue'
import { useDesk } from '../use-desk'

const { placed } = useDesk()
</script>

<template>
  <BoardView :placed>
    <template #choice><slot name="choice" /></template>
  </BoardView>
</template>
