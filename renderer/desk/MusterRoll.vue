<script setup lang="ts">
import { computed } from 'vue'
import { definitionsOf } from '../../shared/battle/rule-sets'
import { veteransOn } from '../../shared/campaign/armies/muster'
import { rosterAt } from '../../shared/campaign/model/lookup'
import type { Battle, Roster, Unit } from '../../shared/campaign/model/schema'
import { scenarioOf } from '../../shared/campaign/scenarios/scenarios'
import type { SideIndex } from '../../shared/core/pair'
import { present } from '../../shared/core/result'
import { useWords } from '../../shared/figures/use-words'
import VeteranMarks from '../../shared/figures/VeteranMarks.vue'
import { commanderOf } from '../../shared/rules/field'
import { appliesTo } from '../roster/columns'
import TraitField from '../roster/TraitField.vue'
import { useCampaign } from '../stores/campaign'

const props = defineProps<{ battle: Battle; side: SideIndex; round: number }>()
const store = useCampaign()
const { t } = useWords()

const traits = computed(() => scenarioOf(store.campaign, props.battle.scenario).asks)
const columns = computed(() => [
  ...traits.value.unit,
  ...definitionsOf(props.battle.conditions).flatMap(({ musters = [] }) => musters),
])
const veterans = computed(() => veteransOn(store.campaign, props.battle, props.side, props.round))
const units = computed(() => veterans.value.map(({ unit }) => unit))
const commander = computed(() => present(commanderOf(units.value)))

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
      <TraitField :roster="rosterOf(commander)" :unit="commander" :name />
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
        <td>
          {{ unit.name }}
          <span v-if="veteran.strength < veteran.full" class="small soft"
            >{{ veteran.strength }}/{{ veteran.full }}</span
          >
          <div><VeteranMarks class="small" :veteran="{ unit, ...veteran }" /></div>
        </td>
        <td v-for="name in columns" :key="name" class="trait-cell">
          <TraitField v-if="appliesTo(unit, name)" :roster="rosterOf(unit)" :unit :name />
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
