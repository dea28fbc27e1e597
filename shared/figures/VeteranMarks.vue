<!-- A unit's marks, and why it is off the field if it is. -->
<script setup lang="ts">
import type { Veteran } from '../campaign/armies/veterans'
import { describeMark } from '../campaign/progress/marks'
import { useWords } from './use-words'

defineProps<{ veteran: Veteran; spelledOut?: boolean }>()
const { t, tell, text } = useWords()
</script>

<template>
  <span
    v-if="veteran.absence ?? veteran.marks.length"
    class="veteran-marks"
    :class="{ 'spelled-out': spelledOut }"
  >
    <b v-if="veteran.absence" class="absence">{{ t(`army.absence.${veteran.absence}`) }}</b>
    <span v-for="(mark, at) in veteran.marks" :key="at" :title="text(mark.text)">
      <b class="honour">{{ tell(describeMark(mark)) }}</b>
      <template v-if="spelledOut">{{ ' ' }}{{ text(mark.text) }}</template>
    </span>
  </span>
</template>
