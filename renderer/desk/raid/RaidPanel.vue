<script setup lang="ts">
import { ref } from 'vue'
import { useWords } from '../../../shared/figures/use-words'
import { forceOf, ROLES, type Role } from '../../../shared/rules/field'
import { RAID } from '../../../shared/rules/raid/raid'
import { authorityOf } from '../../../shared/rules/raid/setup-steps'
import { onTable } from '../../../shared/rules/raid/state'
import WarningLine from '../../ui/WarningLine.vue'
import DeploymentOrder from '../DeploymentOrder.vue'
import DeskDiagram from '../DeskDiagram.vue'
import RulesNow from '../RulesNow.vue'
import StepCard from '../StepCard.vue'
import { useDesk } from '../use-desk'
import ActivationCard from './ActivationCard.vue'
import GuardChoice from './GuardChoice.vue'

const { refereed } = useDesk()
const { t, list } = useWords()

// The desk makes a new panel after each step, so this need not be reactive.
const raid = refereed.value.under(RAID)
const { state, field } = raid
const namesOf = (role: Role): string[] => forceOf(field, role).names
const toDeploy = {
  attacker: onTable(raid, 'attacker').length,
  defender: onTable(raid, 'defender').length,
}
const first = ref<Role>('defender')
</script>

<template>
  <RulesNow v-if="refereed.tally.ending" :ids="['elixir', 'end']" />

  <StepCard
    v-else-if="state.phase === 'camp'"
    :title="t('raid.step.camp', { names: namesOf('defender') })"
    :move="{ step: 'raid.camp', input: {} }"
    :rules="['table']"
  >
    <DeskDiagram />
    <WarningLine v-if="field.forces[0].budget !== field.forces[1].budget">{{
      t('raid.unequal')
    }}</WarningLine>
  </StepCard>

  <GuardChoice v-else-if="state.phase === 'guard'" :raid />

  <StepCard
    v-else-if="state.phase === 'authority'"
    :title="t('raid.step.authority')"
    :move="{ step: 'raid.authority', input: {} }"
    :rules="['deployment']"
  >
    <p v-for="role in ROLES" :key="role">
      {{ t('raid.sheet.authority', { names: namesOf(role), bonus: authorityOf(field)[role] }) }}
    </p>
  </StepCard>

  <StepCard
    v-else-if="state.phase === 'deployment'"
    :title="t('raid.chooses', { names: namesOf(state.authorityWinner ?? 'defender') })"
    :move="{ step: 'raid.deploy', input: { first } }"
    :rules="['guard', 'deployment']"
    :submit="t('desk.deployed')"
  >
    <fieldset class="row">
      <legend class="small soft">{{ t('raid.placesFirst') }}</legend>
      <label v-for="role in ROLES" :key="role" class="check">
        <input v-model="first" type="radio" name="first" :value="role" /> {{ list(namesOf(role)) }}
      </label>
    </fieldset>
    <DeploymentOrder :first :units="toDeploy" :batch="1" />
    <DeskDiagram low />
  </StepCard>

  <ActivationCard v-else :raid />
</template>
