<script setup lang="ts">
import type { Purchase } from '../../shared/campaign/phones/army-page'
import { useWords } from '../../shared/figures/use-words'
import { send, waiting } from './outbox'

defineProps<{ purchases: Purchase[] }>()
const { tell } = useWords()
</script>

<template>
  <div
    v-for="({ label, detail, isAffordable, request }, at) in purchases"
    :key="at"
    class="stack purchase"
  >
    <button type="button" :disabled="!isAffordable || waiting > 0" @click="send(request)">
      {{ tell(label) }}
    </button>
    <p v-if="detail" class="small soft">{{ tell(detail) }}</p>
  </div>
</template>

<style scoped>
.purchase {
  gap: 0.15rem;
}
</style>
