<!-- All that can be asked of one unit when no test is due. The panel makes it anew at each step. -->
<script setup lang="ts">
import { computed, onMounted, ref, useTemplateRef } from 'vue'
import { troopSummary } from '../../../shared/figures/morale/morale-words'
import { useWords } from '../../../shared/figures/use-words'
import { strengthLeft } from '../../../shared/rules/field'
import { actionsOpenTo, reactionBar, THREATS } from '../../../shared/rules/morale/defensive-fire'
import type { Threat } from '../../../shared/rules/morale/defensive-fire'
import { formationBar, formationsOpenTo } from '../../../shared/rules/morale/orders'
import type { Action } from '../../../shared/rules/morale/procedures'
import { bearingOf, type MoraleUnit } from '../../../shared/rules/morale/state'
import ChipChoice from '../../ui/ChipChoice.vue'
import NumberField from '../../ui/NumberField.vue'
import { useDesk } from '../use-desk'
import ActionTestCard from './ActionTestCard.vue'
import RallyLine from './RallyLine.vue'
import { useMorale } from './use-morale'

const { unit } = defineProps<{ unit: MoraleUnit }>()
defineEmits<{ cross: [lost: number] }>()
const { order } = useDesk()
const { morale, tables } = useMorale()
const words = useWords()
const { t, tell } = words

const unitId = unit.id
const { field } = morale.value
const { formation, marker, inMelee } = bearingOf(morale.value, unit)
const left = strengthLeft(field, unit)
const isWaiting = field.waiting.includes(unitId)
const cannotReform = formationBar(morale.value, unit)
const cannotReact = reactionBar(morale.value, unit)

const lost = ref(1)
const threat = ref<Threat>('frontalCavalry')
const action = ref<Action>()
const actions = computed(() => actionsOpenTo(morale.value, unit, threat.value))

const card = useTemplateRef<HTMLElement>('card')
onMounted(() => card.value?.focus({ preventScroll: true }))
</script>

<template>
  <ActionTestCard v-if="action" :unit :action :threat @cancel="action = undefined" />
  <section v-else ref="card" class="card stack" tabindex="-1" :aria-label="unit.name">
    <h2>{{ unit.name }}</h2>
    <p v-if="isWaiting" class="small soft">{{ t('step.offTable', { unit: unit.name }) }}</p>
    <p v-else-if="unit.character">
      <button type="button" :disabled="!field.turn" @click="$emit('cross', left)">
        {{ t('morale.desk.falls') }}
      </button>
    </p>
    <template v-else>
      <p class="small soft">{{ troopSummary(unit, tables, words) }}</p>
      <ChipChoice
        class="small"
        :model-value="formation"
        :aria-label="t('trait.formation')"
        :title="cannotReform && tell(cannotReform)"
        :options="formationsOpenTo(unit)"
        :label="(each) => t(`choice.formation.${each}`)"
        :unavailable="(each) => each !== formation && Boolean(cannotReform)"
        @update:model-value="
          order({ step: 'morale.formation', input: { unitId, formation: $event } })
        "
      />
    </template>

    <template v-if="!unit.character && field.turn && !isWaiting">
      <form class="row" @submit.prevent="$emit('cross', lost)">
        <label class="check"> {{ t('desk.lost.pf') }} <NumberField v-model="lost" whole /> </label>
        <button>{{ t('morale.desk.crossOff') }}</button>
        <span class="grow" />
        <button
          type="button"
          :aria-pressed="inMelee"
          @click="order({ step: 'morale.melee', input: { unitId, inMelee: !inMelee } })"
        >
          {{ t('morale.mark.melee') }}
        </button>
      </form>
      <RallyLine v-if="marker" :unit />
      <p v-if="marker === 'rout'">
        <button type="button" @click="$emit('cross', left)">{{ t('morale.desk.leaves') }}</button>
      </p>

      <p v-if="cannotReact" class="small soft">{{ tell(cannotReact) }}</p>
      <fieldset v-else class="stack fire">
        <legend class="small soft">{{ t('morale.desk.defensiveFire') }}</legend>
        <ChipChoice
          v-model="threat"
          class="small"
          :aria-label="t('morale.desk.defensiveFire')"
          :options="THREATS"
          :label="(each) => t(`morale.threat.${each}`)"
        />
        <div class="row wrap">
          <button v-for="each in actions" :key="each" type="button" @click="action = each">
            {{ t(`morale.action.${each}`) }}
          </button>
          <p v-if="actions.length === 0" class="small soft">{{ t('morale.desk.noAction') }}</p>
        </div>
      </fieldset>
    </template>
  </section>
</template>

<style scoped>
.card {
  outline: none;
}
input.number {
  width: 2.8rem;
}
.fire,
.fire .row {
  gap: 0.35rem;
}
</style>
