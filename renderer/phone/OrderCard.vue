<!-- A force's order, built by tapping one region after another. Each tap is saved. -->
<script setup lang="ts">
import { ArrowRight, Undo2 } from '@lucide/vue'
import { computed } from 'vue'
import type { ForceOrder } from '../../shared/campaign/phones/orders-page'
import { useWords } from '../../shared/figures/use-words'
import SelectField from '../ui/SelectField.vue'
import WarningLine from '../ui/WarningLine.vue'
import { send, waiting } from './outbox'

const props = defineProps<{ order: ForceOrder; round: number }>()
const { t, tell, text } = useWords()

const path = computed(() => props.order.path.map(({ id }) => id))

function give(changes: { path?: string[]; actionId?: string }): void {
  const { forceId, actionId } = props.order
  void send(
    { type: 'giveOrder', round: props.round, forceId, path: path.value, actionId, ...changes },
    { quiet: true },
  )
}
</script>

<template>
  <fieldset class="card stack order" :disabled="waiting > 0" :aria-label="order.name">
    <h3>{{ order.name }}</h3>
    <p>
      {{ [order.place, ...order.path.map(({ name }) => name)].map(text).join(' → ') }}
      <span v-if="order.isLegal" class="small soft"
        >· {{ order.verdict ? tell(order.verdict) : t('phone.holds') }}</span
      >
    </p>
    <WarningLine v-if="order.verdict && !order.isLegal">{{ tell(order.verdict) }}</WarningLine>
    <div class="buttons">
      <button
        v-for="{ id, name } in order.nextSteps"
        :key="id"
        type="button"
        @click="give({ path: [...path, id] })"
      >
        <ArrowRight /> {{ text(name) }}
      </button>
      <button v-if="path.length" type="button" @click="give({ path: path.slice(0, -1) })">
        <Undo2 /> {{ t('phone.stepBack') }}
      </button>
    </div>
    <SelectField
      v-if="order.actions.length"
      :aria-label="t('orders.actionOf', { name: order.name })"
      :value="order.actionId ?? ''"
      :options="['', ...order.actions.map(({ id }) => id)]"
      :label="(id) => text(order.actions.find((it) => it.id === id)?.name ?? t('orders.noAction'))"
      @choose="give({ actionId: $event || undefined })"
    />
  </fieldset>
</template>

<style scoped>
.order {
  gap: 0.4rem;
}
</style>
