<script setup lang="ts">
import CustomOrders from '../../../shared/figures/CustomOrders.vue'
import { useWords } from '../../../shared/figures/use-words'
import { CUSTOM, timesScored } from '../../../shared/rules/custom/custom'
import { everyUnit, forceOf, otherRole, ROLES, strengthLeft } from '../../../shared/rules/field'
import DeskDiagram from '../DeskDiagram.vue'
import LossForm from '../LossForm.vue'
import StepCard from '../StepCard.vue'
import { useDesk } from '../use-desk'

const { refereed, order } = useDesk()
const { t, tell, text, list, signed } = useWords()

const now = refereed.value.under(CUSTOM)
const { field } = now
const { script } = now.state
const names = {
  attacker: forceOf(field, 'attacker').names,
  defender: forceOf(field, 'defender').names,
}
/** In the order of the sides. */
const roles = field.attacker === 0 ? ROLES.toReversed() : ROLES
const units = everyUnit(field).filter((unit) => strengthLeft(field, unit) > 0)
const takesMore = refereed.value.plan('plain.loss', { unitId: units[0]?.id, lost: 1 }).ok
</script>

<template>
  <StepCard
    v-if="field.turn === 0"
    :title="t('plain.deployment')"
    :move="{ step: 'plain.begin', input: {} }"
    :submit="t('desk.deployed')"
  >
    <DeskDiagram />
  </StepCard>
  <StepCard
    v-else-if="!refereed.tally.ending"
    :title="tell(refereed.turnName)"
    :move="{ step: 'plain.endTurn', input: {} }"
    :submit="t('encounter.endTurn')"
  />
  <template v-if="takesMore">
    <table v-if="script.objectives.length" class="ledger compact">
      <thead>
        <tr>
          <th>{{ t('library.objectives') }}</th>
          <th v-for="role in roles" :key="role" class="figure">{{ list(names[role]) }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="(objective, at) in script.objectives" :key="at">
          <td>{{ text(objective.text) }}</td>
          <td v-for="role in roles" :key="role" class="figure">
            <button
              v-if="objective.for !== otherRole(role)"
              type="button"
              :disabled="timesScored(now, role, at) >= objective.times"
              :aria-label="t('plain.scoreFor', { names: names[role], text: objective.text })"
              @click="order({ step: 'plain.score', input: { role, objective: at } })"
            >
              {{ signed(objective.points) }}
              <span class="small soft">{{ timesScored(now, role, at) }}/{{ objective.times }}</span>
            </button>
          </td>
        </tr>
      </tbody>
    </table>
    <LossForm step="plain.loss" :title="t('encounter.losses')" :units />
  </template>
  <CustomOrders :script :names />
</template>
