<script setup lang="ts">
import { computed, ref } from 'vue'
import { say } from '../../shared/core/message'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'
import { useNotices } from '../stores/notices'
import NumberField from '../ui/NumberField.vue'
import RoundClock from '../ui/RoundClock.vue'

const MINUTE_MS = 60_000
const LONGEST_MINUTES = 24 * 60

const store = useCampaign()
const { t } = useWords()

const minutes = ref(150)
const endsAt = computed(() => store.campaign.rounds.at(-1)?.clockEndsAt)

function set(endsAt: string | null): void {
  void store.send({ type: 'setClock', round: store.campaign.rounds.length, endsAt })
}

/** Time is added to what is left, or to now if none is. */
function add(more: number): void {
  if (more < 1 || more > LONGEST_MINUTES) {
    return useNotices().complain(say('phones.badMinutes', { limit: LONGEST_MINUTES }))
  }
  const from = Math.max(endsAt.value ? Date.parse(endsAt.value) : 0, Date.now())
  set(new Date(from + more * MINUTE_MS).toISOString())
}
</script>

<template>
  <div v-if="endsAt" class="row wrap">
    <span>{{ t('phones.clock') }}</span>
    <RoundClock :ends-at />
    <button type="button" data-repeats @click="add(5)">{{ t('phones.fiveMore') }}</button>
    <button type="button" class="quiet" @click="set(null)">{{ t('phones.stopClock') }}</button>
  </div>
  <form v-else-if="store.campaign.rounds.length" class="row wrap" @submit.prevent="add(minutes)">
    <label class="check"><NumberField v-model="minutes" whole /> {{ t('phones.minutes') }}</label>
    <button>{{ t('phones.startClock') }}</button>
  </form>
</template>
