<!-- A battle under way, on the laptop or on a phone. The slot says what follows once it is signed. -->
<script setup lang="ts">
import { computed, provide, ref, watch } from 'vue'
import { RefereedBattle, type Move } from '../../shared/battle/battle'
import type { StoredDesk } from '../../shared/battle/desk'
import { SCENARIO_RULES } from '../../shared/battle/referees'
import type { Badge, Campaign } from '../../shared/campaign/model/schema'
import type { Scenario } from '../../shared/campaign/scenarios/scenarios'
import type { Pair } from '../../shared/core/pair'
import { useWords } from '../../shared/figures/use-words'
import { findUnit, forceOf, type Lots } from '../../shared/rules/field'
import type { Piece } from '../../shared/table/pieces'
import { useProblems } from '../ui/use-problems'
import WarningLine from '../ui/WarningLine.vue'
import BattleLog from './BattleLog.vue'
import ClosingCard from './ClosingCard.vue'
import ForcesPanel from './ForcesPanel.vue'
import LogPassage from './LogPassage.vue'
import PanelChoice from './PanelChoice.vue'
import { CONDITION_PANELS, SCENARIO_PANELS } from './rule-set-panels'
import { DESK, type DeskHost } from './use-desk'
import { usePanelInFront } from './use-panel-in-front'

const props = defineProps<{
  scenario: Scenario
  desk: StoredDesk
  lots?: Lots
  players: Pair<Badge[]>
  pieces?: Piece[]
  lengthUnit: Campaign['lengthUnit']
  host: DeskHost
}>()
const { t, tell, list } = useWords()
const problems = useProblems()

const { id, kind, name } = props.scenario
const { take } = props.host
const refereed = computed(() => new RefereedBattle(id, props.desk, props.lots))
const latest = computed(() => refereed.value.account.at(-1))
const canStop = computed(() => refereed.value.plan('battle.stop', {}).ok)

/** The panels start afresh whenever the log changes. */
const moment = ref(0)
watch(refereed, () => (moment.value += 1))

const { usualSteps } = SCENARIO_RULES[kind]
const inFront = usePanelInFront(refereed, props.desk.conditions, usualSteps.endTurn)
const shown = computed(() => {
  const { misfit, tally } = refereed.value
  return inFront.value && !misfit && !tally.ending ? CONDITION_PANELS[inFront.value] : undefined
})

async function order(move: Move, dice?: number[]): Promise<void> {
  const refusal = await take(move, dice)
  if (refusal) problems.complain(refusal)
}

function thrower(by: string | undefined): string {
  const { field } = refereed.value
  if (by === 'first' || by === 'second') return list(field.forces[by === 'first' ? 0 : 1].names)
  if (by === 'attacker' || by === 'defender') return list(forceOf(field, by).names)
  return findUnit(field, by ?? '')?.name ?? ''
}

provide(DESK, {
  ...props.host,
  desk: computed(() => refereed.value.desk),
  refereed,
  scenario: props.scenario,
  players: computed(() => props.players),
  pieces: computed(() => props.pieces),
  lengthUnit: computed(() => props.lengthUnit),
  usualSteps,
  order,
  thrower,
})
</script>

<template>
  <!-- On a phone the log is far below, so what has just happened is repeated here. -->
  <LogPassage v-if="latest && !host.organizer" class="latest" v-bind="latest" />
  <component :is="shown.panel" v-if="shown?.wide">
    <template #choice><PanelChoice v-model="inFront" :scenario="name" /></template>
  </component>
  <div v-else class="desk">
    <div :key="shown?.keepsTyping ? -1 : moment" class="now stack">
      <WarningLine v-if="refereed.misfit" class="card">{{ tell(refereed.misfit) }}</WarningLine>
      <template v-else>
        <slot v-if="refereed.signedScores" />
        <ClosingCard v-else-if="refereed.tally.ending" />
        <PanelChoice v-else-if="desk.conditions.length" v-model="inFront" :scenario="name" />
        <component :is="shown.panel" v-if="shown" />
        <component :is="SCENARIO_PANELS[kind]" v-else-if="!refereed.signedScores" />
        <p v-if="canStop" class="small">
          <button type="button" class="link" @click="order({ step: 'battle.stop', input: {} })">
            {{ t('desk.stop') }}
          </button>
        </p>
      </template>
    </div>
    <div class="record">
      <ForcesPanel />
      <BattleLog />
    </div>
  </div>
</template>

<style scoped>
.latest {
  margin-bottom: -0.8rem;
  padding: 0.4rem 0.6rem;
  background: var(--accent-wash);
}
.desk {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / minmax(0, 11fr) minmax(0, 9fr);
  gap: 1.2rem;
  min-height: 0;
  margin-top: -1rem;
}
.now {
  grid-auto-rows: max-content;
  position: relative;
  padding: 0.9rem 0.4rem 2rem 0;
  overflow-y: auto;
}
.record {
  display: grid;
  grid-template: fit-content(58%) minmax(0, 1fr) / minmax(0, 1fr);
  gap: 0.6rem;
  padding-top: 0.7rem;
}
@media (max-width: 44rem) {
  .desk,
  .record {
    grid-template: none / minmax(0, 1fr);
    margin-top: 0;
  }
  .now {
    padding: 0;
    overflow: visible;
  }
}
</style>
