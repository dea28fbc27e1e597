<script setup lang="ts">
import { computed, provide, ref, watch, type Component } from 'vue'
import { RefereedBattle, type Move } from '../../shared/battle/battle'
import type { Desk } from '../../shared/battle/desk'
import type { Condition } from '../../shared/battle/rule-sets'
import type { PlacedBattle } from '../../shared/campaign/lookup'
import { SCENARIOS, type ScenarioId } from '../../shared/campaign/scenarios/scenarios'
import type { Message } from '../../shared/core/message'
import { useWords } from '../../shared/figures/use-words'
import { findUnit, forceOf } from '../../shared/rules/field'
import { useCampaign } from '../stores/campaign'
import ChipChoice from '../ui/ChipChoice.vue'
import WarningLine from '../ui/WarningLine.vue'
import BattleLog from './BattleLog.vue'
import ClosingCard from './ClosingCard.vue'
import EncounterPanel from './encounter/EncounterPanel.vue'
import ForcesPanel from './ForcesPanel.vue'
import NightPanel from './night/NightPanel.vue'
import RaidPanel from './raid/RaidPanel.vue'
import { DESK } from './use-desk'

const PANELS: Record<ScenarioId, Component> = { encounter: EncounterPanel, 'night-raid': RaidPanel }

const CONDITION_PANELS: Record<Condition, Component> = { night: NightPanel }

const props = defineProps<{ placed: PlacedBattle; desk: Desk }>()
const store = useCampaign()
const { t, tell, list } = useWords()

const { id: battleId, scenario } = props.placed.battle
const refereed = computed(() => new RefereedBattle(scenario, props.desk))
const canStop = computed(() => refereed.value.plan('battle.stop', {}).ok)

/** The panels start afresh whenever the log changes. */
const moment = ref(0)
watch(refereed, () => (moment.value += 1))

/** The condition whose panel is in front of the scenario's. One that holds play up comes forward. */
const inFront = ref<Condition>()
watch(
  () => refereed.value.heldUpBy,
  (condition) => (inFront.value = condition ?? inFront.value),
  { immediate: true },
)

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

function thrower(by: string | undefined): string {
  const { field } = refereed.value
  if (by === 'first' || by === 'second') return list(field.forces[by === 'first' ? 0 : 1].names)
  if (by === 'attacker' || by === 'defender') return list(forceOf(field, by).names)
  return findUnit(field, by ?? '')?.name ?? ''
}

const { reference } = SCENARIOS[scenario]
provide(DESK, { desk: computed(() => props.desk), refereed, reference, take, thrower })
</script>

<template>
  <div class="desk">
    <div :key="moment" class="now stack">
      <WarningLine v-if="refereed.misfit" class="card">{{ tell(refereed.misfit) }}</WarningLine>
      <template v-else>
        <ClosingCard v-if="refereed.tally.ending" :placed />
        <ChipChoice
          v-else-if="desk.conditions.length"
          v-model="inFront"
          :aria-label="t('desk.panels')"
          :options="[undefined, ...desk.conditions]"
          :label="(each) => t(each ? `ruleSet.${each}.name` : `scenario.${scenario}.name`)"
          :unavailable="(each) => !each && refereed.heldUpBy !== undefined"
        />
        <component :is="CONDITION_PANELS[inFront]" v-if="inFront && !refereed.tally.ending" />
        <component :is="PANELS[scenario]" v-else-if="!refereed.signedScores" />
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
