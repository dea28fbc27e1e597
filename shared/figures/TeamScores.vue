<!-- Where team meets team, how each meeting of a round stands. -->
<script setup lang="ts">
import { computed } from 'vue'
import type { Campaign } from '../campaign/model/schema'
import { teamScoresIn } from '../campaign/reports/team-scores'
import { useWords } from './use-words'

const props = defineProps<{ campaign: Campaign; round: number }>()
const { number } = useWords()
const scores = computed(() => teamScoresIn(props.campaign, props.round))
</script>

<template>
  <p v-if="scores.length" class="team-scores">
    <span v-for="({ names, points }, at) in scores" :key="at">
      {{ names[0] }} <b>{{ points.map(number).join(' – ') }}</b> {{ names[1] }}
    </span>
  </p>
</template>
