<!-- A table cell for each of a unit's tracks, with the rank that it gives. -->
<script setup lang="ts">
import type { Veteran } from '../campaign/armies/veterans'
import { useWords } from './use-words'

defineProps<{ veteran: Veteran }>()
const { text, number } = useWords()
</script>

<template>
  <td v-for="{ track, value, rank } in veteran.tracks" :key="track.id" class="figure unit-track">
    <span v-if="rank" class="rank">{{ text(rank) }}</span> {{ number(value) }}
  </td>
</template>
