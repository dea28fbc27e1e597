<script setup lang="ts" generic="Line extends Annal">
import { X } from '@lucide/vue'
import type { Annal } from '../../shared/campaign/reports/player-history'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'
import IconButton from '../ui/IconButton.vue'

defineProps<{ annals: Line[] }>()
const store = useCampaign()
const { t, tell } = useWords()
</script>

<template>
  <p v-if="annals.length === 0" class="soft">{{ t('army.noPast') }}</p>
  <table v-else class="ledger">
    <tbody>
      <tr v-for="(annal, at) in annals" :key="at">
        <th scope="row" class="soft small when">
          <template v-if="annal.round !== annals[at - 1]?.round">
            {{ annal.round ? t('round.number', { round: annal.round }) : t('army.start') }}
          </template>
          <span v-else class="unseen">{{ t('round.number', { round: annal.round }) }}</span>
        </th>
        <td class="what">
          <b>{{ tell(annal.headline) }}</b>
          <div class="soft">{{ annal.details.map(tell).join(' ') }}</div>
          <p v-if="annal.note" class="note">{{ annal.note }}</p>
        </td>
        <td class="figure">
          <IconButton
            v-if="annal.adjustmentId"
            :icon="X"
            :label="t('adjustment.remove')"
            @click="store.send({ type: 'removeAdjustment', id: annal.adjustmentId })"
          />
          <slot :annal />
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
