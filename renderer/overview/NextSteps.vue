<script setup lang="ts">
import { ArrowRight } from '@lucide/vue'
import { computed } from 'vue'
import { championsOf, endingOf } from '../../shared/campaign/standings/ending'
import { nextSteps, type NextStep } from '../../shared/campaign/reports/next-steps'
import type { Facts } from '../../shared/core/message'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'
import { useView } from '../stores/view'

const emit = defineEmits<{ record: [] }>()
const store = useCampaign()
const view = useView()
const { t } = useWords()

const steps = computed(() => nextSteps(store.campaign))

function factsOf(step: NextStep): Facts {
  const ending = step.kind === 'finished' && endingOf(store.campaign)
  return { ...step, names: ending ? championsOf(store.campaign, ending) : [] }
}

function go(step: NextStep): void {
  if (step.kind === 'finished') view.showStandings('podium')
  else if (step.kind === 'orders' || step.kind === 'dealStarts') view.showMap('map')
  else if (step.kind === 'recordGames') emit('record')
  else if (step.kind === 'close') {
    void store.send({ type: 'setRoundOpen', round: step.round, open: false })
  } else if (step.kind === 'share') view.showSharing()
  else if (step.kind === 'rollTables') view.dialog = 'owed'
  else if (step.kind === 'aftermath') view.showAftermath(step.round, step.battleId)
  else if ('round' in step) view.showRound(step.round, step.kind === 'print' ? 'sheets' : 'rounds')
  else if ('firstPlayerId' in step) {
    view.showPlayer(step.firstPlayerId)
  } else view.showPlayer(undefined)
}
</script>

<template>
  <section class="stack steps">
    <h2>{{ t('overview.next') }}</h2>
    <button v-for="(step, index) in steps" :key="index" type="button" @click="go(step)">
      <span class="grow">
        <b>{{ t(`next.${step.kind}`, factsOf(step)) }}</b>
        <span class="small soft">{{ t(`next.${step.kind}Hint`) }}</span>
      </span>
      <ArrowRight />
    </button>
  </section>
</template>

<style scoped>
.steps {
  gap: 0.45rem;
}
button {
  padding: 0.55rem 1rem;
  border-color: var(--line);
  box-shadow: inset 3px 0 var(--accent);
  font-weight: 400;
  text-align: left;
}
b {
  display: block;
  font-size: 1.08rem;
}
svg {
  color: var(--accent);
}
</style>
