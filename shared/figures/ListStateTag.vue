<!-- What there is to say of a list. One that is simply in order shows nothing. -->
<script setup lang="ts">
import { isFaulty, type ListCheck } from '../campaign/armies/list-state'
import { useWords } from './use-words'

defineProps<{ check: ListCheck }>()
const { t } = useWords()
</script>

<template>
  <span
    v-if="check.state && check.state !== 'received'"
    class="list-state"
    :class="{ faulty: isFaulty(check.state) }"
  >
    {{ t(`listState.${check.state}`, { excess: check.excess }) }}
  </span>
</template>
