<!-- A table is edited as a draft, since moving one bound opens a hole until the next is moved too. -->
<script setup lang="ts">
import { Plus, X } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import { DEFAULT_DICE_TABLES } from '../../shared/campaign/model/default-tables'
import { EFFECTS, TABLE_DICE, TABLE_NAMES } from '../../shared/campaign/model/dice-tables'
import type { DiceTable, TableName } from '../../shared/campaign/model/dice-tables'
import { LIMITS } from '../../shared/core/limits'
import { approximately, chanceOf } from '../../shared/dice/odds'
import { total } from '../../shared/dice/roll'
import { useWords } from '../../shared/figures/use-words'
import ChipChoice from '../ui/ChipChoice.vue'
import IconButton from '../ui/IconButton.vue'
import NumberField from '../ui/NumberField.vue'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import FromRound from './FromRound.vue'
import { useRoundSettings } from './use-round-settings'

type Row = DiceTable['rows'][number]
const COLUMNS = ['from', 'to', 'row', 'text', 'effect', 'by'] as const

const { t, text, percent } = useWords()
const { fromRound, settings, change } = useRoundSettings()

const name = ref<TableName>('honours')
const saved = computed(() => settings.value[name.value])
const draft = ref(structuredClone(saved.value))
watch(saved, (table) => (draft.value = structuredClone(table)))
const differsFrom = (table: DiceTable): boolean =>
  JSON.stringify(draft.value) !== JSON.stringify(table)

function oddsOfRow({ from, to }: Row): string {
  const chance = chanceOf(total(draft.value.dice), (sum) => from <= sum && sum <= to)
  return percent(approximately(chance))
}

function addRow(): void {
  const last = 6 * draft.value.dice
  draft.value.rows.push({
    from: last,
    to: last,
    name: t('diceTable.newRow'),
    text: '',
    effect: 'none',
    by: 0,
  })
}

const edit = (row: Row, changes: Partial<Row>): Promise<Row> =>
  Promise.resolve(Object.assign(row, changes))
const labelOf = (column: (typeof COLUMNS)[number], at: number): string =>
  t('diceTable.cell', { column: t(`diceTable.${column}`), number: at + 1 })
</script>

<template>
  <FromRound v-model="fromRound" />
  <div class="row">
    <ChipChoice
      v-model="name"
      :aria-label="t('diceTable.which')"
      :options="TABLE_NAMES"
      :label="(each) => t(`diceTable.name.${each}`)"
    />
    <SelectField
      :aria-label="t('diceTable.dice')"
      :value="draft.dice"
      :options="TABLE_DICE"
      :label="(count) => t('aftermath.diceHint', { count })"
      @choose="draft.dice = $event"
    />
    <p class="grow small soft">{{ t('diceTable.intro') }}</p>
  </div>
  <table class="ledger compact">
    <thead>
      <tr>
        <th v-for="column in COLUMNS" :key="column" :class="column">
          {{ t(`diceTable.${column}`) }}
        </th>
        <th class="figure">{{ t('dice.chance') }}</th>
        <td class="figure" />
      </tr>
    </thead>
    <tbody>
      <tr v-for="(row, at) in draft.rows" :key="at">
        <td v-for="bound in ['from', 'to'] as const" :key="bound">
          <NumberField
            :aria-label="labelOf(bound, at)"
            :value="row[bound]"
            :save="(it) => edit(row, { [bound]: it })"
          />
        </td>
        <td>
          <TextField
            :aria-label="labelOf('row', at)"
            :value="text(row.name)"
            :save="(it) => edit(row, { name: it })"
          />
        </td>
        <td>
          <TextField
            maxlength="500"
            :aria-label="labelOf('text', at)"
            :value="text(row.text)"
            :save="(it) => edit(row, { text: it })"
          />
        </td>
        <td>
          <SelectField
            :aria-label="labelOf('effect', at)"
            :value="row.effect"
            :options="EFFECTS"
            :label="(effect) => t(`effect.name.${effect}`)"
            @choose="edit(row, { effect: $event, by: row.by || 1 })"
          />
        </td>
        <td>
          <NumberField
            v-if="row.effect !== 'none' && row.effect !== 'death'"
            :aria-label="labelOf('by', at)"
            :value="row.by"
            :save="(by) => edit(row, { by })"
          />
        </td>
        <td class="figure soft">{{ oddsOfRow(row) }}</td>
        <td>
          <IconButton
            :icon="X"
            :label="t('diceTable.remove', { number: at + 1 })"
            @click="draft.rows.splice(at, 1)"
          />
        </td>
      </tr>
    </tbody>
  </table>
  <div class="row">
    <button type="button" :disabled="draft.rows.length >= LIMITS.tableRows" @click="addRow">
      <Plus /> {{ t('diceTable.add') }}
    </button>
    <span class="grow" />
    <button
      type="button"
      :disabled="!differsFrom(DEFAULT_DICE_TABLES[name])"
      @click="draft = JSON.parse(JSON.stringify(DEFAULT_DICE_TABLES[name]))"
    >
      {{ t('diceTable.reset') }}
    </button>
    <button
      type="button"
      class="primary"
      :disabled="!differsFrom(saved)"
      @click="change({ [name]: draft })"
    >
      {{ t('diceTable.apply') }}
    </button>
  </div>
</template>

<style scoped>
th:is(.from, .to, .by) {
  width: 4.4rem;
}
th:is(.row, .effect) {
  display: table-cell;
  width: 11rem;
}
</style>
