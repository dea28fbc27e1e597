<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed } from 'vue'
import { isUnnamedCell } from '../../shared/campaign/map/grid'
import { paysIncomes } from '../../shared/campaign/map/holdings'
import type { Territory } from '../../shared/campaign/model/territory'
import { useWords } from '../../shared/figures/use-words'
import ConditionButtons from '../scenarios/ConditionButtons.vue'
import ScenarioField from '../scenarios/ScenarioField.vue'
import { useCampaign } from '../stores/campaign'
import { onColumnKey } from '../ui/column-keys'
import IconButton from '../ui/IconButton.vue'
import NewLineField from '../ui/NewLineField.vue'
import TextField from '../ui/TextField.vue'
import IncomeField from './IncomeField.vue'
import OwnerField from './OwnerField.vue'
import { useEditTerritory } from './use-edit-territory'

const COLUMNS = ['name', 'owner', 'income', 'bonus', 'scenario'] as const

defineProps<{ round: number | undefined }>()
const store = useCampaign()
const edit = useEditTerritory()
const { t, text } = useWords()

const columns = computed(() =>
  COLUMNS.filter((it) => it !== 'income' || paysIncomes(store.campaign)),
)

/** A grid's cells are too many to list, until they are given something of their own. */
const listed = computed(() =>
  store.campaign.territories.filter(
    (it) => !isUnnamedCell(it) || it.bonus || it.scenario || it.retired,
  ),
)

function control(column: (typeof COLUMNS)[number], { name }: Territory): Record<string, string> {
  return {
    class: 'seamless',
    'aria-label': t('territory.of', { column: t(`territory.${column}`), name }),
  }
}
</script>

<template>
  <table class="ledger compact">
    <thead>
      <tr>
        <th v-for="column in columns" :key="column" :class="column">
          {{ t(`territory.${column}`) }}
        </th>
        <td class="figure" />
      </tr>
    </thead>
    <tbody @keydown="onColumnKey">
      <tr v-for="territory in listed" :key="territory.id" :class="{ soft: territory.retired }">
        <td>
          <TextField
            v-bind="control('name', territory)"
            :value="text(territory.name)"
            :save="(name) => edit(territory, { name })"
          />
        </td>
        <td><OwnerField :territory :round /></td>
        <td v-if="columns.includes('income')">
          <IncomeField v-bind="control('income', territory)" :territory :round />
        </td>
        <td>
          <TextField
            v-bind="control('bonus', territory)"
            maxlength="500"
            :value="text(territory.bonus)"
            :save="(bonus) => edit(territory, { bonus })"
          />
        </td>
        <td>
          <span class="row scenario">
            <ScenarioField
              v-bind="control('scenario', territory)"
              :blank="t('territory.usualScenario')"
              :value="territory.scenario ?? ''"
              @choose="edit(territory, { scenario: $event || null })"
            />
            <ConditionButtons
              :chosen="territory.conditions"
              @choose="edit(territory, { conditions: $event })"
            />
          </span>
        </td>
        <td class="figure">
          <template v-if="territory.retired">
            <span class="tag">{{ t('territory.retired') }}</span>
            <button type="button" class="quiet" @click="edit(territory, { retired: false })">
              {{ t('territory.restore') }}
            </button>
          </template>
          <IconButton
            v-else
            :icon="X"
            :label="t('territory.remove', { name: territory.name })"
            @click="store.send({ type: 'removeTerritory', territoryId: territory.id })"
          />
        </td>
      </tr>
    </tbody>
  </table>
  <p v-if="store.campaign.map?.grid" class="small soft">{{ t('map.cellsUnlisted') }}</p>
  <NewLineField
    v-else
    :label="t('territory.add')"
    :add="(name) => store.send({ type: 'addTerritories', names: [name] })"
  />
</template>

<style scoped>
th:is(.name, .owner) {
  width: 13rem;
}
.scenario select {
  width: 10rem;
}
th:is(.income, .scenario) {
  width: 1%;
}
</style>
