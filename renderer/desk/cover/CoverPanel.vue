<!-- The window has the board. A phone settles area terrain by its questions. -->
<script setup lang="ts">
import QuestionsPane from '../../board/QuestionsPane.vue'
import { useDesk } from '../use-desk'

const { organizer } = useDesk()
</script>

<template>
  <component :is="organizer.boardPanel" v-if="organizer">
    <template #choice><slot name="choice" /></template>
  </component>
  <div v-else class="stack"><slot name="choice" /><QuestionsPane /></div>
</template>
