<script setup lang="ts">
import { computed } from 'vue'
import { placeOf } from '../../shared/campaign/model/lookup'
import type { BattleResult } from '../../shared/campaign/model/schema'
import { IMPACTS } from '../../shared/campaign/reports/impact'
import { describeResult } from '../../shared/campaign/results/result-words'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'
import ModalDialog from '../ui/ModalDialog.vue'
import { useResults, type Correction } from './results'

const { correction } = defineProps<{ correction: Correction }>()
const store = useCampaign()
const results = useResults()
const { t, tell } = useWords()

const kinds = computed(() => IMPACTS.filter((kind) => correction.impact[kind].length > 0))

function inWords(result: BattleResult | undefined): string {
  return result
    ? tell(describeResult(store.campaign, correction.battle, result))
    : t('impact.cleared')
}
</script>

<template>
  <ModalDialog
    wide
    :title="t('impact.title', { place: placeOf(correction.battle, correction.number) })"
    @close="results.pending = undefined"
    @submit="results.confirm"
  >
    <div class="halves card">
      <p>
        <span class="caps">{{ t('impact.was') }}</span><br />{{ inWords(correction.battle.result) }}
      </p>
      <p>
        <span class="caps">{{ t('impact.becomes') }}</span><br /><b>{{
          inWords(correction.result)
        }}</b>
      </p>
    </div>
    <div class="impacts" role="group" tabindex="0" :aria-label="t('impact.becomes')">
      <section v-for="kind in kinds.toReversed()" :key="kind" :class="kind">
        <h3>{{ t(`impact.of.${kind}`) }}</h3>
        <ul class="small">
          <li v-for="(line, at) in correction.impact[kind]" :key="at">{{ tell(line) }}</li>
        </ul>
      </section>
      <p v-if="kinds.length === 0">{{ t('impact.nothing') }}</p>
    </div>
    <template #actions>
      <p class="grow small soft">{{ t('impact.stands') }}</p>
      <button type="button" @click="results.pending = undefined">{{ t('action.cancel') }}</button>
      <button class="primary" autofocus>{{ t('impact.submit') }}</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.card {
  padding-block: 0.4rem;
}
.impacts {
  columns: 2;
  column-gap: 2rem;
}
section {
  margin-bottom: 0.6rem;
  break-inside: avoid;
}
.misfits {
  column-span: all;
  color: var(--accent);
}
ul {
  padding-left: 1.1rem;
}
</style>
