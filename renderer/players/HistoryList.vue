<script setup lang="ts" generic="Line extends PastEvent">
import { X } from '@lucide/vue'
import type { PastEvent } from '../../shared/campaign/reports/player-history'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'
import IconButton from '../ui/IconButton.vue'

defineProps<{ events: Line[] }>()
const store = useCampaign()
const { t, tell } = useWords()
</script>

<template>
  <p v-if="events.length === 0" class="soft">{{ t('army.noPast') }}</p>
  <table v-else class="ledger">
    <tbody>
      <tr v-for="(event, at) in events" :key="at">
        <th scope="row" class="soft small when">
          <template v-if="event.round !== events[at - 1]?.round">
            {{ event.round ? t('round.number', { round: event.round }) : t('army.start') }}
          </template>
          <span v-else class="unseen">{{ t('round.number', { round: event.round }) }}</span>
        </th>
        <td class="what">
          <b>{{ tell(event.headline) }}</b>
          <div class="soft">{{ event.details.map(tell).join(' ') }}</div>
          <p v-if="event.note" class="note">{{ event.note }}</p>
        </td>
        <td class="figure">
          <IconButton
            v-if="event.adjustmentId"
            :icon="X"
            :label="t('adjustment.remove')"
            @click="store.send({ type: 'removeAdjustment', id: event.adjustmentId })"
          />
          <slot :event />
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
.ledger :is(th, td) {
  vertical-align: baseline;
}
.when {
  position: relative;
  width: 5.5rem;
}
.what {
  overflow-wrap: anywhere;
}
.note {
  margin-top: 0.2rem;
  padding-left: 0.6rem;
  border-left: 2px solid var(--line-strong);
  white-space: pre-line;
}
.figure button {
  min-height: 1.3rem;
}
</style>
