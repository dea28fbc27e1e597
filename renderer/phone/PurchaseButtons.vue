<!-- A player has no undo, and a thumb slips, so spending takes a second tap. -->
<script setup lang="ts">
import { ref } from 'vue'
import type { Purchase } from '../../shared/campaign/phones/army-page'
import { useWords } from '../../shared/figures/use-words'
import { send, waiting } from './outbox'

defineProps<{ purchases: Purchase[] }>()
const { t, tell } = useWords()

const asked = ref<string>()
const keyOf = ({ request }: Purchase): string => JSON.stringify(request)

function buy({ request }: Purchase): void {
  asked.value = undefined
  void send(request)
}
</script>

<template>
  <div v-for="purchase in purchases" :key="keyOf(purchase)" class="stack purchase">
    <button
      type="button"
      :disabled="!purchase.isAffordable || waiting > 0"
      :aria-pressed="asked === keyOf(purchase)"
      @click="asked = keyOf(purchase)"
    >
      {{ tell(purchase.label) }}
    </button>
    <p v-if="purchase.detail" class="small soft">{{ tell(purchase.detail) }}</p>
    <div v-if="asked === keyOf(purchase)" class="buttons">
      <button type="button" @click="asked = undefined">{{ t('action.cancel') }}</button>
      <button type="button" class="primary" @click="buy(purchase)">{{ t('claim.accept') }}</button>
    </div>
  </div>
</template>

<style scoped>
.purchase {
  gap: 0.25rem;
}
</style>
