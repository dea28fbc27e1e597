<script setup lang="ts">
import { ref } from 'vue'
import ClockOdds from '../../../shared/figures/ClockOdds.vue'
import { useWords } from '../../../shared/figures/use-words'
import { ENDINGS } from '../../../shared/rules/encounter/options'
import { TERRAIN_METHODS } from '../../../shared/rules/encounter/procedures'
import { moversLeft, pickable } from '../../../shared/rules/encounter/setup-steps'
import { placedApart, type Encounter } from '../../../shared/rules/encounter/state'
import { countSkirmishers, leaderValue } from '../../../shared/rules/encounter/traits'
import { forceOf, ROLES, unitOf } from '../../../shared/rules/field'
import ChipChoice from '../../ui/ChipChoice.vue'
import NumberField from '../../ui/NumberField.vue'
import DeploymentOrder from '../DeploymentOrder.vue'
import DeskDiagram from '../DeskDiagram.vue'
import StepCard from '../StepCard.vue'
import { useDesk } from '../use-desk'
import EncounterTerrain from './EncounterTerrain.vue'

const props = defineProps<{ encounter: Encounter }>()
const { musterAgain } = useDesk()
const { t } = useWords()

const { state, field } = props.encounter
const candidates = pickable(props.encounter)
const toDeploy = {
  attacker: placedApart(props.encounter, 'attacker').length,
  defender: placedApart(props.encounter, 'defender').length,
}

const method = ref(state.terrain ?? state.options.encounterTerrain)
const unitId = ref(candidates.at(-1)?.id ?? '')
const ending = ref(state.ending)
const turns = ref(state.turnLimit)
</script>

<template>
  <StepCard
    v-if="state.phase === 'budget'"
    :title="t('encounter.rule.budget.title')"
    :move="{ step: 'encounter.budget', input: {} }"
    :rules="['budget']"
  />

  <StepCard
    v-else-if="state.phase === 'roles'"
    :title="t('encounter.step.roles')"
    :move="{ step: 'encounter.roles', input: {} }"
    :rules="state.options.encounterBudgetRoll ? ['roles'] : ['budget', 'roles']"
  >
    <p v-if="state.raised !== undefined" class="row wrap">
      <b class="grow">{{
        t('encounter.moreBudget', {
          names: field.forces[state.raised].names,
          budget: field.forces[state.raised].budget,
        })
      }}</b>
      <button type="button" @click="musterAgain">{{ t('encounter.musterAgain') }}</button>
    </p>
    <p v-for="(force, side) in field.forces" :key="side">
      {{
        t('encounter.aggressionOf', { names: force.names, value: leaderValue(force, 'aggression') })
      }}
    </p>
  </StepCard>

  <StepCard
    v-else-if="state.phase === 'terrain'"
    :title="t('encounter.step.terrain')"
    :move="{ step: 'encounter.terrain', input: { method } }"
    :rules="['terrain']"
  >
    <ChipChoice
      v-model="method"
      :aria-label="t('setting.encounterTerrain')"
      :options="TERRAIN_METHODS"
      :label="(each) => t(`choice.encounterTerrain.${each}`)"
    />
    <EncounterTerrain :at-random="method === 'random'" />
  </StepCard>

  <StepCard
    v-else-if="state.phase === 'command'"
    :title="t('encounter.rule.command.title')"
    :move="{ step: 'encounter.command', input: {} }"
    :rules="['command']"
  >
    <EncounterTerrain
      v-if="moversLeft(encounter).length"
      :at-random="false"
      :link="t('encounter.useSixes')"
    />
  </StepCard>

  <StepCard
    v-else-if="state.phase === 'picks' || state.phase === 'withdrawal'"
    :title="t('encounter.step.pick', { names: forceOf(field, state.owed.picker).names })"
    :move="{ step: 'encounter.pick', input: { unitId } }"
    :rules="[state.phase === 'picks' ? 'command' : 'skirmish']"
    :submit="t('encounter.toReserve')"
  >
    <p>
      {{
        t('encounter.owed', {
          names: forceOf(field, state.owed.owner).names,
          count: state.owed.count,
        })
      }}
    </p>
    <ChipChoice
      v-model="unitId"
      :aria-label="t('roster.unit')"
      :options="candidates.map(({ id }) => id)"
      :label="(id) => unitOf(field, id).name"
    />
  </StepCard>

  <StepCard
    v-else-if="state.phase === 'deployment'"
    :title="t('encounter.rule.deployment.title')"
    :move="{ step: 'encounter.deploy', input: {} }"
    :rules="['deployment']"
    :submit="t('desk.deployed')"
  >
    <DeploymentOrder first="defender" :units="toDeploy" :batch="4" />
    <DeskDiagram />
  </StepCard>

  <StepCard
    v-else-if="state.phase === 'skirmish'"
    :title="t('encounter.rule.skirmish.title')"
    :move="{ step: 'encounter.skirmish', input: {} }"
    :rules="['skirmish']"
  >
    <p v-for="role in ROLES" :key="role">
      {{
        t('encounter.skirmishersOf', {
          names: forceOf(field, role).names,
          ...countSkirmishers(placedApart(encounter, role)),
        })
      }}
    </p>
  </StepCard>

  <StepCard
    v-else
    :title="t('encounter.rule.length.title')"
    :move="{ step: 'encounter.length', input: { ending, turns } }"
    :rules="['length', 'victory']"
    :submit="t('encounter.beginPlay')"
  >
    <ChipChoice
      v-model="ending"
      :aria-label="t('setting.encounterEnding')"
      :options="ENDINGS"
      :label="(each) => t(`choice.encounterEnding.${each}`)"
    />
    <label v-if="ending === 'turns'" class="check">
      {{ t('setting.encounterTurns') }} <NumberField v-model="turns" whole />
    </label>
    <div v-if="ending === 'clock'" class="wide-table" tabindex="0">
      <ClockOdds :total="0" :turn="1" />
    </div>
  </StepCard>
</template>
