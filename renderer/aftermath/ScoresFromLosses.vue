<script setup lang="ts">
import { computed, ref } from 'vue'
import { scoresFromLosses } from '../../shared/campaign/armies/scores'
import { namesOn } from '../../shared/campaign/model/lookup'
import { isAtTheDesk } from '../../shared/campaign/model/state-of-play'
import type { Battle } from '../../shared/campaign/model/schema'
import { scenarioOf } from '../../shared/campaign/scenarios/scenarios'
import { bySide, SIDES, type Pair, type SideIndex } from '../../shared/core/pair'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'
import NumberField from '../ui/NumberField.vue'

const props = defineProps<{ battle: Battle; round: number }>()
const store = useCampaign()
const { t, list, number } = useWords()

const bonuses = ref<Pair<number>>([0, 0])
const spoils = computed(() => scoresFromLosses(store.campaign, props.battle, props.round))
const scores = computed(() => bySide((side) => spoils.value[side] + bonuses.value[side]))
/** A scenario that counts points of its own, or a signed tally, is not scored by what was destroyed. */
const isScoredByLosses = computed(
  () =>
    scenarioOf(store.campaign, props.battle.scenario).pointWorth === undefined &&
    (!props.battle.desk || isAtTheDesk(props.battle)),
)
const namesOf = (side: SideIndex): string[] => namesOn(store.campaign, props.battle.sides[side])
</script>

<template>
  <section v-if="isScoredByLosses" class="stack scores">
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
    <button
      type="button"
      :disabled="scores[0] + scores[1] === 0"
      @click="
        store.send({
          type: 'recordResult',
          battleId: battle.id,
          result: { kind: 'scores', scores },
        })
      "
    >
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
