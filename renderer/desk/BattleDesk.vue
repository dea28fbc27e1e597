<script setup lang="ts">
import { computed, provide, ref, watch } from 'vue'
import { RefereedBattle, type Move } from '../../shared/battle/battle'
import type { StoredDesk } from '../../shared/battle/desk'
import { SCENARIO_RULES } from '../../shared/battle/referees'
import { playersOn, type PlacedBattle } from '../../shared/campaign/model/lookup'
import { scenarioOf } from '../../shared/campaign/scenarios/scenarios'
import type { Message } from '../../shared/core/message'
import { bySide } from '../../shared/core/pair'
import { useWords } from '../../shared/figures/use-words'
import { findUnit, forceOf } from '../../shared/rules/field'
import { useCampaign } from '../stores/campaign'
import { useNotices } from '../stores/notices'
import { useView } from '../stores/view'
import WarningLine from '../ui/WarningLine.vue'
import BattleLog from './BattleLog.vue'
import ClosingCard from './ClosingCard.vue'
import ForcesPanel from './ForcesPanel.vue'
import PanelChoice from './PanelChoice.vue'
import { CONDITION_PANELS, SCENARIO_PANELS } from './rule-set-panels'
import { DESK } from './use-desk'
import { usePanelInFront } from './use-panel-in-front'

const props = defineProps<{ placed: PlacedBattle; desk: StoredDesk }>()
const store = useCampaign()
const { t, tell, list } = useWords()

const { id: battleId, scenario } = props.placed.battle
const played = scenarioOf(store.campaign, scenario)
const { kind, name } = played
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

async function order(move: Move, dice?: number[]): Promise<void> {
  const refusal = await take(move, dice)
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
  desk: computed(() => refereed.value.desk),
  refereed,
  scenario: played,
  players: computed(() =>
    bySide((side) => playersOn(store.campaign, props.placed.battle.sides[side])),
  ),
  lengthUnit: computed(() => store.campaign.lengthUnit),
  usualSteps,
  take,
  order,
  takeBack: (keep) => void store.send({ type: 'takeBack', battleId, keep }),
  musterAgain: () => void store.send({ type: 'musterAgain', battleId }),
  changeBoard: (change) => void store.send({ type: 'changeBoard', battleId, change }),
  showBoard: () => useView().showBoard(battleId),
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
        <component :is="SCENARIO_PANELS[kind]" v-else-if="!refereed.signedScores" />
        <p v-if="canStop" class="small">
          <button type="button" class="link" @click="take({ step: 'battle.stop', input: {} })">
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
