<script setup lang="ts">
import { computed } from 'vue'
import { definitionsOf, traitOf, type TraitName } from '../../shared/battle/rule-sets'
import { musterFor, veteransOn } from '../../shared/campaign/armies/muster'
import { rosterAt } from '../../shared/campaign/model/lookup'
import type { Battle, Roster, Unit } from '../../shared/campaign/model/schema'
import { contextFor } from '../../shared/campaign/model/traits'
import { scenarioOf } from '../../shared/campaign/scenarios/scenarios'
import type { SideIndex } from '../../shared/core/pair'
import { present } from '../../shared/core/result'
import { nameOfLine } from '../../shared/figures/morale/morale-words'
import { useWords } from '../../shared/figures/use-words'
import { valueName } from '../../shared/figures/value-words'
import VeteranMarks from '../../shared/figures/VeteranMarks.vue'
import { commanderOf } from '../../shared/rules/field'
import { qualityOf } from '../../shared/rules/morale/tables'
import { appliesTo } from '../roster/columns'
import TraitField from '../roster/TraitField.vue'
import { useCampaign } from '../stores/campaign'

const props = defineProps<{ battle: Battle; side: SideIndex; round: number }>()
const store = useCampaign()
const words = useWords()
const { t } = words

const traits = computed(() => scenarioOf(store.campaign, props.battle.scenario).asks)
const columns = computed(() => [
  ...traits.value.unit,
  ...definitionsOf(props.battle.conditions).flatMap(({ musters = [] }) => musters),
])
const veterans = computed(() => veteransOn(store.campaign, props.battle, props.side, props.round))
const units = computed(() => veterans.value.map(({ unit }) => unit))
const commander = computed(() => present(commanderOf(units.value)))

const fielded = computed(
  () => musterFor(store.campaign, props.battle, props.round).forces[props.side].units,
)

/** What a unit's marks make of a trait, if they move it. */
function withMarks(unit: Unit, name: TraitName): string {
  const context = contextFor(store.campaign, rosterOf(unit), props.round)
  const { honours, traits: marked } = present(fielded.value.find(({ id }) => id === unit.id))
  const value = marked[name]
  if (!honours || typeof value === 'boolean' || value === traitOf(unit, name, context)) return ''
  const shown =
    name === 'quality'
      ? nameOfLine('qualities', qualityOf(context.moraleTables, String(value)), words)
      : typeof value === 'number'
        ? value
        : valueName(name, value, words)
  return t('desk.withMarks', { value: shown })
}

function rosterOf({ id }: Unit): Roster {
  const rosters = props.battle.sides[props.side].seats.map((seat) => rosterAt(store.campaign, seat))
  return present(rosters.find((roster) => roster?.units.some((unit) => unit.id === id)))
}
</script>

<template>
  <div class="card row wrap commander">
    <span class="grow">{{ t('desk.commander', { unit: commander.name }) }}</span>
    <span v-for="name in traits.leader" :key="name" class="check">
      <span class="soft">{{ t(`trait.${name}`) }}</span>
      <TraitField :roster="rosterOf(commander)" :unit="commander" :name /><b class="small">{{
        withMarks(commander, name)
      }}</b>
    </span>
  </div>
  <table class="ledger">
    <thead>
      <tr>
        <th>{{ t('roster.unit') }}</th>
        <th v-for="name in columns" :key="name">{{ t(`trait.${name}`) }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="{ unit, ...veteran } in veterans" :key="unit.id">
        <td class="holds-names">
          {{ unit.name }}
          <span v-if="veteran.strength < veteran.full" class="small soft"
            >{{ veteran.strength }}/{{ veteran.full }}</span
          >
          <div><VeteranMarks class="small" :veteran="{ unit, ...veteran }" /></div>
        </td>
        <td v-for="name in columns" :key="name" class="trait-cell">
          <TraitField v-if="appliesTo(unit, name)" :roster="rosterOf(unit)" :unit :name /><b
            class="small"
            >{{ withMarks(unit, name) }}</b
          >
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
.commander {
  padding-block: 0.4rem;
}
.ledger :is(td, th) {
  padding: 0.12rem 0.25rem;
}
.trait-cell {
  width: 1%;
}
</style>
