<script setup lang="ts">
import { computed, ref } from 'vue'
import { scoresFromLosses } from '../../shared/campaign/armies/scores'
import { namesOn } from '../../shared/campaign/model/lookup'
import type { Battle } from '../../shared/campaign/model/schema'
import { bySide, SIDES, type Pair, type SideIndex } from '../../shared/core/pair'
import { useWords } from '../../shared/figures/use-words'
import { useResults } from '../rounds/results'
import { useCampaign } from '../stores/campaign'
import NumberField from '../ui/NumberField.vue'

const props = defineProps<{ battle: Battle; round: number }>()
const store = useCampaign()
const results = useResults()
const { t, list, number } = useWords()

const bonuses = ref<Pair<number>>([0, 0])
const spoils = computed(() => scoresFromLosses(store.campaign, props.battle, props.round))
const scores = computed(() => bySide((side) => spoils.value[side] + bonuses.value[side]))
const namesOf = (side: SideIndex): string[] => namesOn(store.campaign, props.battle.sides[side])
</script>

<template>
  <section class="stack scores">
    <p class="small soft">
      <b>{{ t('aftermath.scores') }}.</b> {{ t('aftermath.scoresHint') }}
    </p>
    <div v-for="side in SIDES" :key="side" class="row">
      <span class="grow">{{ list(namesOf(side)) }}</span>
      {{ number(spoils[side]) }} +
      <NumberField
        :aria-label="t('aftermath.bonusOf', { names: namesOf(side) })"
        :placeholder="t('territory.bonus')"
        :value="bonuses[side] || null"
        :save="async (bonus) => (bonuses[side] = bonus)"
        :clear="async () => (bonuses[side] = 0)"
      />
    </div>
    <button type="button" @click="results.enter(battle.id, { kind: 'scores', scores })">
      {{ t('aftermath.useScores', { first: scores[0], second: scores[1] }) }}
    </button>
  </section>
</template>

<style scoped>
.scores {
  gap: 0.3rem;
}
button {
  justify-self: end;
}
</style>
