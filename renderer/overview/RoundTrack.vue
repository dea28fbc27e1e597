<script setup lang="ts">
import { computed } from 'vue'
import { planOf, type RoundPlan } from '../../shared/campaign/model/calendar'
import { isSettled } from '../../shared/campaign/model/state-of-play'
import type { Round } from '../../shared/campaign/model/schema'
import { range } from '../../shared/core/lists'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'
import { useView } from '../stores/view'

const store = useCampaign()
const view = useView()
const { t, date } = useWords()

const stages = computed(() => {
  const { rounds, plannedRounds } = store.campaign
  return range(Math.max(plannedRounds, rounds.length)).map((index) => ({
    number: index + 1,
    ...progressOf(rounds[index], planOf(store.campaign, index + 1)),
  }))
})

function progressOf(round: Round | undefined, plan: RoundPlan): { state: string; text: string } {
  if (!round) return { state: 'ahead', text: plan.date ? date(plan.date) : t('overview.toCome') }
  const [done, total] = [round.battles.filter(isSettled).length, round.battles.length]
  if (round.open) return { state: 'under-way', text: t('round.isOpen', { count: done }) }
  if (done === total) return { state: 'done', text: date(round.date) }
  return { state: 'under-way', text: t('round.progress', { done, total }) }
}
</script>

<template>
  <ol class="track plain-list">
    <li v-for="{ number, state, text } in stages" :key="number" :class="state">
      <button
        type="button"
        class="line"
        @click="view.showRound(Math.min(number, store.campaign.rounds.length + 1))"
      >
        <b>{{ t('round.number', { round: number }) }}</b>
        <span class="small soft">{{ text }}</span>
      </button>
    </li>
  </ol>
</template>

<style scoped>
.track {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(8.2rem, 1fr));
  gap: 0.4rem;
  margin-bottom: 0.5rem;
}
li {
  border-top: 3px dotted var(--line-strong);
}
.done {
  border-top: 3px solid var(--ink);
}
.under-way {
  border-top: 3px solid var(--accent);
}
button.line {
  flex-direction: column;
  align-items: start;
  gap: 0;
  padding-inline: 0.2rem;
}
.ahead b {
  color: var(--ink-soft);
}
</style>
