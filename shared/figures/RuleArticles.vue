<!-- The campaign's rules, as the printed pack, the bulletin and the wizard all give them. -->
<script setup lang="ts">
import type { Article } from '../campaign/reports/house-rules'
import { useWords } from './use-words'

defineProps<{ articles: Article[] }>()
const { tell } = useWords()
</script>

<template>
  <section v-for="({ title, lines, listed }, at) in articles" :key="at" class="rule article">
    <h3>{{ tell(title) }}</h3>
    <ul v-if="listed">
      <li v-for="(line, place) in lines" :key="place">{{ tell(line) }}</li>
    </ul>
    <p v-else>{{ lines.map(tell).join(' ') }}</p>
  </section>
</template>
