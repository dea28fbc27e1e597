<script setup lang="ts">
import { computed } from 'vue'
import { rosterAt } from '../../shared/campaign/lookup'
import { unitsOn } from '../../shared/campaign/muster'
import { SCENARIOS } from '../../shared/campaign/scenarios/scenarios'
import type { Battle, Roster, Unit } from '../../shared/campaign/schema'
import type { SideIndex } from '../../shared/core/pair'
import { present } from '../../shared/core/result'
import { useWords } from '../../shared/figures/use-words'
import { commanderOf } from '../../shared/rules/field'
import TraitField from '../roster/TraitField.vue'
import { useCampaign } from '../stores/campaign'

const props = defineProps<{ battle: Battle; side: SideIndex }>()
const store = useCampaign()
const { t } = useWords()

const traits = computed(() => SCENARIOS[props.battle.scenario].traits)
const columns = computed(() => [
  ...traits.value.unit,
  ...(props.battle.conditions?.includes('night') ? (['vision', 'torches'] as const) : []),
])
const units = computed(() => unitsOn(store.campaign, props.battle.sides[props.side]))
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
      <tr v-for="unit in units" :key="unit.id">
        <td>{{ unit.name }}</td>
        <td v-for="name in columns" :key="name" class="trait-cell">
          <TraitField :roster="rosterOf(unit)" :unit :name />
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
