<!-- Shows what the rules would give, before any real game depends on them. -->
<script setup lang="ts">
import { computed, ref } from 'vue'
import { trackOf } from '../../shared/campaign/model/tracks'
import { playMadeUpGame } from '../../shared/campaign/reports/made-up-game'
import type { Pair } from '../../shared/core/pair'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'
import NumberField from '../ui/NumberField.vue'

const props = defineProps<{ round: number }>()
const store = useCampaign()
const { t, text, signed, number } = useWords()
const scores = ref<Pair<number>>([900, 400])
const sides = computed(() => playMadeUpGame(store.campaign, props.round, [...scores.value]))
</script>

<template>
  <section class="stack">
    <h2 class="ruled">{{ t('rule.trial.title') }}</h2>
    <p class="small soft">{{ t('rule.trial.hint') }}</p>
    <div class="halves">
      <div
        v-for="({ outcome, points, entries, total, nextBudget }, side) in sides"
        :key="side"
        class="card stack side"
      >
        <NumberField
          :aria-label="t('rule.trial.score', { number: side + 1 })"
          :value="scores[side] ?? 0"
          :save="async (score) => (scores[side] = score)"
        />
        <p class="row">
          <span class="grow">{{ t(`outcome.${outcome}`) }}</span> {{ number(points) }}
        </p>
        <p v-for="({ trackId, amount }, at) in entries" :key="at" class="row soft">
          <span class="grow">{{ text(trackOf(store.campaign, trackId).name) }}</span>
          {{ signed(amount) }}
        </p>
        <p v-if="nextBudget" class="row soft">
          <span class="grow">{{ t('rule.trial.nextBudget') }}</span> {{ signed(nextBudget) }} %
        </p>
        <p class="row">
          <b class="grow">{{ t('standings.points') }}</b> <b>{{ number(total) }}</b>
        </p>
      </div>
    </div>
  </section>
</template>

<style scoped>
.halves {
  gap: 0.8rem;
}
.side {
  gap: 0.2rem;
}
</style>
