<!-- Each unit's sight for the turn, typed as its dice fall and in any order. -->
<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { computed, onMounted, useTemplateRef, watch } from 'vue'
import { useWords } from '../../../shared/figures/use-words'
import { sightDice } from '../../../shared/rules/night/procedures'
import {
  formations,
  nextToRoll,
  sightOf,
  skyOf,
  yetToRoll,
  type Night,
  type NightUnit,
} from '../../../shared/rules/night/state'
import DiceField from '../../ui/DiceField.vue'
import { isTouchScreen } from '../../ui/touch-screen'
import { useDesk } from '../use-desk'

const props = defineProps<{ night: Night }>()
const { order } = useDesk()
const { t, list } = useWords()
const field = computed(() => props.night.field)
const seeing = computed(() => formations(props.night))
const next = computed(() => nextToRoll(props.night))
const card = useTemplateRef<HTMLElement>('card')

const diceOf = ({ traits }: NightUnit): number =>
  sightDice(traits.vision, skyOf(props.night.state)).dice

/** One figure for two dice is their total. */
function roll(unit: NightUnit, typed: number[] | undefined): Promise<void> {
  const sum = typed && typed.length < diceOf(unit) ? typed[0] : undefined
  return order(
    { step: 'night.unitSight', input: { unitId: unit.id, sum } },
    sum === undefined ? typed : [],
  )
}

function focusOn(unit = next.value): void {
  if (!unit || isTouchScreen()) return
  card.value?.querySelector<HTMLElement>(`[data-unit="${CSS.escape(unit.id)}"] input`)?.focus()
}

onMounted(() => focusOn())
// A roll that is taken back is typed again. One from another screen leaves the focus where it is.
watch(
  () => props.night,
  (now, before) => {
    const takenBack = yetToRoll(now).find((unit) => sightOf(before, unit) !== undefined)
    if (takenBack || !card.value?.contains(document.activeElement)) focusOn(takenBack)
  },
  { flush: 'post' },
)
</script>

<template>
  <section ref="card" class="card stack" :aria-label="t('night.step.sight', { turn: field.turn })">
    <div class="row">
      <h2 class="grow">{{ t('night.step.sight', { turn: field.turn }) }}</h2>
      <button type="button" @click="order({ step: 'night.sight', input: {} })">
        <Dices /> {{ t('night.rollTheRest') }}
      </button>
    </div>
    <p class="small soft for-keyboards">{{ t('owed.keys') }}</p>
    <table v-for="(force, side) in field.forces" :key="side" class="ledger compact small">
      <caption class="caps">
        {{
          list(force.names)
        }}
      </caption>
      <tbody>
        <tr
          v-for="unit in force.units.filter((it) => seeing.includes(it))"
          :key="unit.id"
          :data-unit="unit.id"
          :class="{ next: unit === next }"
        >
          <th scope="row" class="holds-names">{{ unit.shortName ?? unit.name }}</th>
          <td class="figure">
            <DiceField
              v-if="sightOf(night, unit) === undefined"
              :dice="{ count: diceOf(unit), faces: 6 }"
              :label="unit.name"
              @throw="roll(unit, $event)"
            />
            <b v-else>{{ t('count.inches', { inches: sightOf(night, unit) ?? 0 }) }}</b>
          </td>
        </tr>
      </tbody>
    </table>
  </section>
</template>

<style scoped>
td > .dice-boxes {
  flex-wrap: nowrap;
}
caption {
  text-align: start;
}
</style>
