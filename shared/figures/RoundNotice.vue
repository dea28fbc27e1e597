<!-- What the organizer has announced of a round, beside its dates. -->
<script setup lang="ts">
import { computed } from 'vue'
import type { RoundPlan } from '../campaign/model/calendar'
import { announcedFacts } from './round-words'
import { useWords } from './use-words'

const props = defineProps<{ plan: RoundPlan }>()
const words = useWords()
const facts = computed(() => announcedFacts(props.plan, words))
</script>

<template>
  <p v-if="facts.length || plan.notice" class="round-notice">
    <b v-if="facts.length">{{ facts.join(' · ') }}. </b>{{ plan.notice }}
  </p>
</template>
