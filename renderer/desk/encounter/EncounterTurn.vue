<script setup lang="ts">
import ClockOdds from '../../../shared/figures/ClockOdds.vue'
import { useWords } from '../../../shared/figures/use-words'
import { CLOCK_END } from '../../../shared/rules/encounter/procedures'
import {
  breakPoint,
  deployed,
  unitsLost,
  type Encounter,
} from '../../../shared/rules/encounter/state'
import { awaited } from '../../../shared/rules/encounter/turn-steps'
import { forceOf, ROLES, unitOf } from '../../../shared/rules/field'
import WarningLine from '../../ui/WarningLine.vue'
import LossForm from '../LossForm.vue'
import RulesNow from '../RulesNow.vue'
import StepCard from '../StepCard.vue'
import { useDesk } from '../use-desk'

const props = defineProps<{ encounter: Encounter }>()
const { refereed } = useDesk()
const { t } = useWords()

const { state, field } = props.encounter
const { names } = forceOf(field, state.active)
const units = ROLES.flatMap((role) => deployed(props.encounter, role))
const rooted = state.justArrived.map((id) => unitOf(field, id).name)
const takesLosses = refereed.value.plan('encounter.loss', { unitId: units[0]?.id, lost: 1 }).ok
</script>

<template>
  <template v-if="refereed.tally.ending">
    <LossForm v-if="takesLosses" step="encounter.loss" :title="t('encounter.lastLosses')" :units />
    <RulesNow :ids="['victory']" />
  </template>

  <StepCard
    v-else-if="state.phase === 'reserves'"
    :title="t('encounter.step.reserve', { unit: awaited(encounter)[0]?.name ?? '' })"
    :move="{ step: 'encounter.reserve', input: {} }"
    :rules="['reserves']"
  />

  <StepCard
    v-else-if="state.phase === 'clock'"
    :title="t('encounter.step.clock', { total: state.clock, end: CLOCK_END })"
    :move="{ step: 'encounter.clock', input: {} }"
    :rules="['length']"
  >
    <div class="wide-table" tabindex="0"><ClockOdds :total="state.clock" :turn="field.turn" /></div>
  </StepCard>

  <StepCard
    v-else
    :title="t('encounter.step.turn', { turn: field.turn, names })"
    :move="{ step: 'encounter.endTurn', input: {} }"
    :rules="['reserves', 'victory']"
    :submit="t('encounter.endTurn')"
  >
    <WarningLine v-if="rooted.length">{{ t('encounter.rooted', { units: rooted }) }}</WarningLine>
    <p v-for="(force, side) in field.forces" :key="side">
      {{
        t('encounter.breakPoint', {
          names: force.names,
          lost: unitsLost(field, force),
          limit: breakPoint(force),
        })
      }}
    </p>
    <p v-if="state.ending === 'turns'">
      {{ t('encounter.account.length.turns', { turns: state.turnLimit }) }}
    </p>
    <template v-if="state.ending === 'clock'">
      <p>{{ t('encounter.step.clock', { total: state.clock, end: CLOCK_END }) }}</p>
      <div class="wide-table" tabindex="0">
        <ClockOdds :total="state.clock" :turn="field.turn" />
      </div>
    </template>
    <template #beside>
      <LossForm step="encounter.loss" :title="t('encounter.losses')" :units />
    </template>
  </StepCard>
</template>
