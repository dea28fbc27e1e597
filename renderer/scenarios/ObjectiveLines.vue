<script setup lang="ts">
import { X } from '@lucide/vue'
import { useWords } from '../../shared/figures/use-words'
import { SCORERS, type Objective, type CustomScenario } from '../../shared/rules/custom-scenario'
import { afterPendingEdits } from '../shell/after-pending-edits'
import IconButton from '../ui/IconButton.vue'
import NewLineField from '../ui/NewLineField.vue'
import NumberField from '../ui/NumberField.vue'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'

const COLUMNS = ['objectives', 'scorer', 'points', 'times'] as const

const props = defineProps<{
  scenario: CustomScenario
  edit: (changes: Partial<CustomScenario>) => Promise<boolean>
}>()
const { t, text } = useWords()

function change(edited: (objectives: Objective[]) => Objective[]): Promise<boolean> {
  return afterPendingEdits(() => props.edit({ objectives: edited(props.scenario.objectives) }))
}

function amend(at: number, changes: Partial<Objective>): Promise<boolean> {
  return change((all) => all.map((each, place) => (place === at ? { ...each, ...changes } : each)))
}

function add(text: string): Promise<boolean> {
  return change((all) => [...all, { text, for: 'both', points: 1, times: 1 }])
}

const labelOf = (column: (typeof COLUMNS)[number], at: number): string =>
  t('diceTable.cell', { column: t(`library.${column}`), number: at + 1 })
</script>

<template>
  <table class="ledger compact">
    <thead>
      <tr>
        <th v-for="column in COLUMNS" :key="column" :class="column">
          {{ t(`library.${column}`) }}
        </th>
        <td class="figure" />
      </tr>
    </thead>
    <tbody>
      <tr v-for="(objective, at) in scenario.objectives" :key="at">
        <td>
          <TextField
            class="seamless"
            :aria-label="labelOf('objectives', at)"
            :value="text(objective.text)"
            :save="(text) => amend(at, { text })"
          />
        </td>
        <td>
          <SelectField
            class="seamless"
            :aria-label="labelOf('scorer', at)"
            :value="objective.for"
            :options="SCORERS"
            :label="(scorer) => t(scorer === 'both' ? 'library.both' : `role.${scorer}`)"
            @choose="amend(at, { for: $event })"
          />
        </td>
        <td v-for="figure in ['points', 'times'] as const" :key="figure">
          <NumberField
            class="seamless"
            :aria-label="labelOf(figure, at)"
            :value="objective[figure]"
            :save="(value) => amend(at, { [figure]: value })"
          />
        </td>
        <td>
          <IconButton
            :icon="X"
            :label="t('diceTable.remove', { number: at + 1 })"
            @click="change((all) => all.toSpliced(at, 1))"
          />
        </td>
      </tr>
      <tr>
        <td colspan="2" class="kills">{{ t('library.killPoints') }}</td>
        <td>
          <NumberField
            class="seamless"
            :aria-label="t('library.killPoints')"
            :value="scenario.killPoints"
            :save="(killPoints) => edit({ killPoints })"
          />
        </td>
        <td colspan="2" />
      </tr>
    </tbody>
  </table>
  <NewLineField :label="t('library.addObjective')" :add />
</template>

<style scoped>
th.scorer {
  width: 7rem;
}
th:is(.points, .times) {
  width: 1%;
  text-align: right;
}
table.ledger.compact td > input.number {
  width: 2.8rem;
}
table.ledger td.kills {
  padding-left: 0.6rem;
}
</style>
