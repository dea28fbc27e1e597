<!-- One card while the guard still listens, when what a unit does and how far off both matter. -->
<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { say } from '../../../shared/core/message'
import { parseNumber } from '../../../shared/core/numbers'
import { useWords } from '../../../shared/figures/use-words'
import { otherRole, roleOf, unitOf } from '../../../shared/rules/field'
import { vigilanceOf } from '../../../shared/rules/raid/procedures'
import { onTable, poolLeft, type Raid } from '../../../shared/rules/raid/state'
import {
  actionsOpenTo,
  callsForVigilance,
  explainVigilance,
} from '../../../shared/rules/raid/turn-steps'
import type { Action, Activation } from '../../../shared/rules/raid/turn-steps'
import ChipChoice from '../../ui/ChipChoice.vue'
import NumberField from '../../ui/NumberField.vue'
import StepCard from '../StepCard.vue'
import { useDesk } from '../use-desk'
import ActivationDeck from './ActivationDeck.vue'

const props = defineProps<{ raid: Raid }>()
const { order } = useDesk()
const { t, tell } = useWords()

const { state, field } = props.raid
const pool = poolLeft(state)
const unitId = ref(state.deck[0] ?? '')
const actions = computed(() => actionsOpenTo(props.raid, unitId.value))
const action = ref<Action>('idle')
watch(actions, (open) => (action.value = open.includes('walk') ? 'walk' : 'idle'), {
  immediate: true,
})

const targets = computed(() => onTable(props.raid, otherRole(roleOf(field, unitId.value))))
const attacks = computed(() => action.value === 'shoot' || action.value === 'fight')
const hit = ref({ unitId: '', lost: 0 })
const noise = ref({ distance: '', obstacle: false, extraDie: false })

const declared = computed((): Activation => {
  const struck = attacks.value && targets.value.some(({ id }) => id === hit.value.unitId)
  return { unitId: unitId.value, action: action.value, ...(struck && { hit: hit.value }) }
})
const audible = computed(() => callsForVigilance(props.raid, declared.value))
const distance = computed(() =>
  audible.value && noise.value.distance.trim()
    ? parseNumber(noise.value.distance.replace(/cm\s*$/i, ''))
    : undefined,
)
const activation = computed((): Activation => {
  if (!distance.value?.ok) return declared.value
  const { obstacle, extraDie } = noise.value
  return { ...declared.value, distanceCm: distance.value.value, obstacle, extraDie }
})

const status = say('raid.status.listening', { vigilance: vigilanceOf(state.watch) })
</script>

<template>
  <StepCard
    :title="t('raid.step.turn', { turn: field.turn, status })"
    :move="{ step: 'raid.activate', input: activation }"
    :fault="distance && !distance.ok ? distance.refusal : undefined"
  >
    <ActivationDeck v-model="unitId" :raid />
    <div>
      <b>{{ t('raid.whatDoes', { unit: unitOf(field, unitId).name }) }}</b>
      <ChipChoice
        v-model="action"
        :aria-label="t('planner.action')"
        :options="actions"
        :label="(each) => t(`raid.action.${each}`)"
      />
    </div>

    <div v-if="attacks" class="row fields">
      <label class="field grow">
        <span>{{ t('raid.target') }}</span>
        <select v-model="hit.unitId">
          <option value="">{{ t('raid.noHit') }}</option>
          <option v-for="{ id, name } in targets" :key="id" :value="id">{{ name }}</option>
        </select>
      </label>
      <label v-if="declared.hit" class="field">
        <span>{{ t(`desk.lost.${field.measure}`) }}</span>
        <NumberField v-model="hit.lost" whole />
      </label>
    </div>

    <template v-if="audible">
      <div class="row wrap">
        <label class="check">
          {{ t('raid.distance') }}
          <input v-model="noise.distance" class="number" data-first />
        </label>
        <label v-if="action === 'walk'" class="check">
          <input v-model="noise.obstacle" type="checkbox" /> {{ t('raid.obstacle') }}
        </label>
        <label class="check">
          <input v-model="noise.extraDie" type="checkbox" :disabled="pool === 0" />
          {{ pool === null ? t('raid.extraDie') : t('raid.extraDieFromPool', { pool }) }}
        </label>
      </div>
      <p v-if="(activation.distanceCm ?? -1) >= 0" class="small">
        {{ tell(explainVigilance(raid, activation)) }}
      </p>
    </template>

    <template #actions>
      <button type="button" class="quiet" @click="order({ step: 'raid.endTurn', input: {} })">
        {{ t('raid.endTurn') }}
      </button>
    </template>
  </StepCard>
</template>
