<!-- Both orders of battle side by side, and beside them whatever is asked of one unit. -->
<script setup lang="ts">
import { computed, onMounted, ref, useTemplateRef } from 'vue'
import { SIDES } from '../../../shared/core/pair'
import { useWords } from '../../../shared/figures/use-words'
import { findUnit, isInPlay, unitOf } from '../../../shared/rules/field'
import { MORALE_REFERENCE } from '../../../shared/rules/morale/definition'
import BattleLog from '../BattleLog.vue'
import RulesNow from '../RulesNow.vue'
import { useDesk } from '../use-desk'
import MoraleTestCard from './MoraleTestCard.vue'
import OrderColumn from './OrderColumn.vue'
import UnitCard from './UnitCard.vue'
import { useMorale } from './use-morale'

const { desk, refereed, order, usualSteps, organizer } = useDesk()
const { morale } = useMorale()
const { t, tell } = useWords()

const chosenId = ref('')
const due = computed(() => morale.value.state.testsDue)
const chosen = computed(() => {
  const { field } = morale.value
  const id =
    due.value.length > 0 && !due.value.includes(chosenId.value) ? due.value[0] : chosenId.value
  const unit = findUnit(field, id ?? '')
  return unit && isInPlay(field, unit) ? unit : undefined
})
const othersDue = computed(() =>
  due.value
    .filter((id) => id !== chosen.value?.id)
    .map((id) => unitOf(morale.value.field, id).name),
)
const canEndTurn = computed(() => refereed.value.plan(usualSteps.endTurn, {}).ok)

const endTurn = useTemplateRef<HTMLElement>('endTurn')
// The card that gave way to the tracks took the focus with it.
onMounted(() => document.activeElement === document.body && endTurn.value?.focus())

function crossOff(unitId: string, lost: number): void {
  chosenId.value = unitId
  void order({ step: usualSteps.loss, input: { unitId, lost } })
}
</script>

<template>
  <div class="tracks">
    <div class="row bar">
      <slot name="choice" />
      <h2 v-if="morale.field.turn" class="grow clip">{{ tell(refereed.turnName) }}</h2>
      <button
        v-if="morale.field.turn"
        ref="endTurn"
        type="button"
        :disabled="!canEndTurn"
        @click="order({ step: usualSteps.endTurn, input: {} })"
      >
        {{ t('morale.desk.endTurn') }}
      </button>
    </div>
    <OrderColumn
      v-for="side in SIDES"
      :key="side"
      :side
      :chosen-id="chosen?.id"
      @choose="chosenId = $event"
      @cross="crossOff"
    />
    <div class="aside">
      <div :key="`${chosen?.id}-${desk.log.length}`" class="stack asked">
        <button v-if="!organizer && chosen && !due.length" type="button" @click="chosenId = ''">
          {{ t('action.close') }}
        </button>
        <MoraleTestCard v-if="chosen && due.length" :unit="chosen" :others-due />
        <UnitCard v-else-if="chosen" :unit="chosen" @cross="crossOff(chosen.id, $event)" />
        <p v-else class="soft small">
          {{ t(morale.field.turn ? 'morale.desk.hint' : 'morale.desk.notYet') }}
        </p>
        <RulesNow
          class="small"
          folded
          :of="MORALE_REFERENCE"
          :ids="MORALE_REFERENCE.rules.map(({ id }) => id)"
        />
      </div>
      <BattleLog />
    </div>
  </div>
</template>

<style scoped>
.tracks {
  display: grid;
  flex: 1;
  grid-template: auto minmax(0, 1fr) / repeat(2, minmax(0, 1fr)) 24.5rem;
  gap: 0.4rem 0.9rem;
  min-height: 0;
  margin-top: -0.4rem;
}
.bar {
  grid-column: 1 / 3;
  min-height: 2rem;
}
.bar h2 {
  font-size: 1.05rem;
  text-align: right;
}
.bar > :not(h2) {
  flex: none;
}
.aside {
  display: grid;
  grid-area: 1 / 3 / 3 / 4;
  grid-template: max-content minmax(9rem, 1fr) / minmax(0, 1fr);
  gap: 0.4rem;
  overflow-y: auto;
}
.asked {
  gap: 0.3rem;
}
.asked :deep(.card) {
  gap: 0.4rem;
  padding: 0.6rem 0.7rem;
}
.asked :deep(.card h2) {
  font-size: 1.05rem;
}
/* On a phone, the card stays in view at the foot of the screen while the tracks scroll. */
@media (max-width: 44rem) {
  .tracks {
    display: flex;
    flex-direction: column;
    margin-top: 0;
  }
  .bar {
    flex-wrap: wrap;
  }
  .bar > :first-child {
    flex: 1 1 100%;
  }
  .bar h2 {
    text-align: left;
  }
  .aside {
    display: contents;
  }
  .asked:has(.card) {
    position: sticky;
    bottom: 0;
    z-index: 2;
    max-height: 62vh;
    overflow-y: auto;
    background: var(--paper);
    box-shadow: var(--shadow);
  }
}
</style>
