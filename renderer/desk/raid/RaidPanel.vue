<script setup lang="ts">
import { ref } from 'vue'
import { useWords } from '../../../shared/figures/use-words'
import { forceOf, ROLES, type Role } from '../../../shared/rules/field'
import { RAID } from '../../../shared/rules/raid/raid'
import { authorityOf } from '../../../shared/rules/raid/setup-steps'
import { guardListens, onTable } from '../../../shared/rules/raid/state'
import WarningLine from '../../ui/WarningLine.vue'
import DeploymentOrder from '../DeploymentOrder.vue'
import DeskDiagram from '../DeskDiagram.vue'
import LossForm from '../LossForm.vue'
import RulesNow from '../RulesNow.vue'
import StepCard from '../StepCard.vue'
import { useDesk } from '../use-desk'
import ActivationCard from './ActivationCard.vue'
import CardsToPlay from './CardsToPlay.vue'
import GuardChoice from './GuardChoice.vue'

const { refereed } = useDesk()
const { t, list } = useWords()

// The desk makes a new panel after each step, so this need not be reactive.
const raid = refereed.value.under(RAID)
const { state, field } = raid
const namesOf = (role: Role): string[] => forceOf(field, role).names
const countOf = (role: Role): number =>
  onTable(raid, role).filter(({ id }) => !state.joined[id]).length
const toDeploy = { attacker: countOf('attacker'), defender: countOf('defender') }
const units = ROLES.flatMap((role) => onTable(raid, role))
const first = ref<Role>('defender')
</script>

<template>
  <template v-if="refereed.tally.ending">
    <LossForm
      v-if="field.turn > 0 && units.length"
      step="raid.hit"
      :title="t('encounter.lastLosses')"
      :units />
    <RulesNow :ids="['elixir', 'end']"
  /></template>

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

  <template v-else>
    <ActivationCard v-if="guardListens(raid)" :raid />
    <CardsToPlay v-else :raid />
    <LossForm
      step="raid.hit"
      :title="t(guardListens(raid) ? 'raid.otherHit' : 'raid.anyHit')"
      :units
    />
    <RulesNow
      :ids="
        guardListens(raid)
          ? ['activation', 'vigilance', 'woken', 'elixir']
          : ['woken', 'alarm', 'elixir', 'end']
      "
    />
  </template>
</template>
