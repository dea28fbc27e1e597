<!-- The end: the scores as counted, which the referee may amend before signing them. -->
<script setup lang="ts">
import { computed, ref } from 'vue'
import { SIDES, type Pair } from '../../shared/core/pair'
import { useWords } from '../../shared/figures/use-words'
import NumberField from '../ui/NumberField.vue'
import StepCard from './StepCard.vue'
import { useDesk } from './use-desk'

const { refereed, organizer } = useDesk()
const { t, tell, list } = useWords()

const { tally, field } = refereed.value
const scores = ref<Pair<number>>([...tally.scores])
const verdict = computed(() =>
  organizer?.verdictOn({ kind: 'scores', scores: scores.value, routed: tally.routed }),
)
</script>

<template>
  <StepCard
    :title="t('desk.over')"
    :move="{ step: 'battle.close', input: { scores } }"
    :submit="t('desk.sign')"
  >
    <p v-if="tally.ending">{{ tell(tally.ending) }}</p>
    <label v-for="side in SIDES" :key="side" class="row">
      <NumberField
        v-model="scores[side]"
        :aria-label="t('entry.scoreOf', { names: field.forces[side].names })"
      />
      <span>
        <b>{{ list(field.forces[side].names) }}</b>
        <span class="soft"> – {{ tell(tally.reckoning[side]) }}</span>
      </span>
    </label>
    <h3 v-if="verdict">{{ tell(verdict) }}</h3>
  </StepCard>
</template>
