<!-- The changes that one copy of a campaign has, and another lacks. -->
<script setup lang="ts">
import type { HistoryLine } from '../../shared/campaign/file/history'
import { momentOf } from '../../shared/core/message'
import { useWords } from '../../shared/figures/use-words'

defineProps<{ changes: HistoryLine[] }>()
const { tell } = useWords()
</script>

<template>
  <ol tabindex="0">
    <li v-for="({ summary, at }, index) in changes" :key="index">
      {{ tell(summary) }}
      <span class="soft small">{{ tell(momentOf(at)) }}</span>
    </li>
  </ol>
</template>

<style scoped>
ol {
  max-height: 16rem;
  margin: 0;
  padding: 0;
  overflow-y: auto;
  list-style: none;
}
li {
  display: grid;
  padding: 0.25rem 0;
  border-top: 1px solid var(--line);
}
</style>
