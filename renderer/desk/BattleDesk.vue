<script setup lang="ts">
import { computed, provide, ref, watch, type Component } from 'vue'
import { RefereedBattle, type Move } from '../../shared/battle/battle'
import type { Desk } from '../../shared/battle/desk'
import { SCENARIO_RULES, type Condition, type ScenarioKind } from '../../shared/battle/rule-sets'
import type { PlacedBattle } from '../../shared/campaign/lookup'
import { scenarioOf } from '../../shared/campaign/scenarios/scenarios'
import type { Message } from '../../shared/core/message'
import { useWords } from '../../shared/figures/use-words'
import { findUnit, forceOf } from '../../shared/rules/field'
import { useCampaign } from '../stores/campaign'
import { useNotices } from '../stores/notices'
import WarningLine from '../ui/WarningLine.vue'
import BattleLog from './BattleLog.vue'
import ClosingCard from './ClosingCard.vue'
import CoverPanel from './cover/CoverPanel.vue'
import EncounterPanel from './encounter/EncounterPanel.vue'
import ForcesPanel from './ForcesPanel.vue'
import MoralePanel from './morale/MoralePanel.vue'
import NightPanel from './night/NightPanel.vue'
import PanelChoice from './PanelChoice.vue'
import PlainPanel from './plain/PlainPanel.vue'
import RaidPanel from './raid/RaidPanel.vue'
import { DESK } from './use-desk'
import { usePanelInFront } from './use-panel-in-front'

const PANELS: Record<ScenarioKind, Component> = {
  plain: PlainPanel,
  encounter: EncounterPanel,
  'night-raid': RaidPanel,
}

/** A wide panel takes the whole desk, and keeps its place on screen from step to step. */
const CONDITION_PANELS: Record<Condition, { panel: Component; wide?: boolean }> = {
  night: { panel: NightPanel },
  cover: { panel: CoverPanel, wide: true },
  morale: { panel: MoralePanel, wide: true },
}

const props = defineProps<{ placed: PlacedBattle; desk: Desk }>()
const store = useCampaign()
const { t, tell, list } = useWords()

const { id: battleId, scenario } = props.placed.battle
const { kind, name, reference } = scenarioOf(store.campaign, scenario)
const refereed = computed(() => new RefereedBattle(scenario, props.desk))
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

async function take(move: Move, dice?: number[]): Promise<Message | undefined> {
  let refusal: Message | undefined
  const command = {
    type: 'takeStep',
    battleId,
    after: props.desk.log.length,
    ...move,
    dice,
  } as const
  await store.send(command, { quiet: true, onRefusal: (cause) => (refusal = cause) })
  return refusal
}

async function order(move: Move): Promise<void> {
  const refusal = await take(move)
  if (refusal) useNotices().complain(refusal)
}

function thrower(by: string | undefined): string {
  const { field } = refereed.value
  if (by === 'first' || by === 'second') return list(field.forces[by === 'first' ? 0 : 1].names)
  if (by === 'attacker' || by === 'defender') return list(forceOf(field, by).names)
  return findUnit(field, by ?? '')?.name ?? ''
}

provide(DESK, {
  placed: computed(() => props.placed),
  desk: computed(() => props.desk),
  refereed,
  reference,
  usualSteps,
  take,
  order,
  thrower,
})
</script>

<template>
  <component :is="shown.panel" v-if="shown?.wide">
    <template #choice><PanelChoice v-model="inFront" :scenario="name" /></template>
  </component>
  <div v-else class="desk">
    <div :key="moment" class="now stack">
      <WarningLine v-if="refereed.misfit" class="card">{{ tell(refereed.misfit) }}</WarningLine>
      <template v-else>
        <ClosingCard v-if="refereed.tally.ending" :placed />
        <PanelChoice v-else-if="desk.conditions.length" v-model="inFront" :scenario="name" />
        <component :is="shown.panel" v-if="shown" />
        <component :is="PANELS[kind]" v-else-if="!refereed.signedScores" />
        <p v-if="canStop" class="small">
          <button type="button" class="link" @click="take({ step: 'battle.stop', input: {} })">
            {{ t('desk.stop') }}
          </button>
        </p>
      </template>
    </div>
    <div class="record">
      <ForcesPanel :battle="placed.battle" />
      <BattleLog :battle-id />
    </div>
  </div>
</template>

<style scoped>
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
</style>
