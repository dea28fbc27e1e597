<script setup lang="ts">
import { Pencil, X } from '@lucide/vue'
import { computed, ref } from 'vue'
import { type DiceTable, oddsOfRows, type TableRow } from '../../shared/campaign/model/dice-tables'
import { describeRow, describeTotals } from '../../shared/campaign/reports/rule-words'
import { withoutUndefined } from '../../shared/core/json'
import { LIMITS } from '../../shared/core/limits'
import { present } from '../../shared/core/result'
import { approximately } from '../../shared/dice/odds'
import { useWords } from '../../shared/figures/use-words'
import IconButton from '../ui/IconButton.vue'
import NumberField from '../ui/NumberField.vue'
import TextField from '../ui/TextField.vue'
import { onColumnKey } from '../ui/column-keys'
import RowDialog from './RowDialog.vue'
import type { DraftScope } from './rule-drafts'

const COLUMNS = ['from', 'totals', 'row', 'text', 'mark', 'effects'] as const

const props = defineProps<{
  table: DiceTable
  scope: DraftScope
  /** What is added to the dice, for the odds. */
  bonus: number
  change: (edit: (rows: TableRow[]) => TableRow[]) => Promise<boolean>
}>()
const { t, tell, text, percent } = useWords()

const lines = computed(() => {
  const odds = oddsOfRows(props.table, props.bonus)
  return props.table.rows.map((row, at) => ({
    row,
    odds: present(odds[at]),
    effects: describeRow(props.scope.campaign, row),
  }))
})
const editedAt = ref<number>()
const edited = computed(() => props.table.rows[editedAt.value ?? -1])

function amend(at: number, changes: Partial<TableRow>): Promise<boolean> {
  return props.change((rows) =>
    rows.map((row, place) => (place === at ? withoutUndefined({ ...row, ...changes }) : row)),
  )
}

async function saveEffects(changes: Partial<TableRow>): Promise<void> {
  if (await amend(present(editedAt.value), changes)) editedAt.value = undefined
}

const labelOf = (column: (typeof COLUMNS)[number], at: number): string =>
  t('diceTable.cell', { column: t(`diceTable.${column}`), number: at + 1 })
</script>

<template>
  <table class="ledger compact">
    <thead>
      <tr>
        <th v-for="column in COLUMNS" :key="column" :class="`${column}-column`">
          {{ t(`diceTable.${column}`) }}
        </th>
        <th class="figure">{{ t('dice.chance') }}</th>
        <td class="figure" />
      </tr>
    </thead>
    <tbody @keydown="onColumnKey">
      <tr v-for="({ row, odds, effects }, at) in lines" :key="at">
        <td>
          <NumberField
            :aria-label="labelOf('from', at)"
            :value="row.from"
            :save="(from) => amend(at, { from })"
          />
        </td>
        <td class="soft">{{ describeTotals(table, at) }}</td>
        <td>
          <TextField
            :aria-label="labelOf('row', at)"
            :value="text(row.name)"
            :save="(name) => amend(at, { name: name.trim() })"
          />
        </td>
        <td>
          <TextField
            :maxlength="LIMITS.proseLength"
            :aria-label="labelOf('text', at)"
            :value="text(row.text ?? '')"
            :save="(typed) => amend(at, { text: typed })"
          />
        </td>
        <td>
          <input
            type="checkbox"
            :aria-label="labelOf('mark', at)"
            :checked="row.mark"
            @change="amend(at, { mark: !row.mark })"
          />
        </td>
        <td class="small">
          <div class="row">
            <IconButton :icon="Pencil" :label="labelOf('effects', at)" @click="editedAt = at" />
            {{ effects && tell(effects) }}
          </div>
        </td>
        <td class="figure odds">
          <span class="soft small">{{ odds.toFraction() }}</span> {{ percent(approximately(odds)) }}
        </td>
        <td>
          <IconButton
            v-if="lines.length > 1"
            :icon="X"
            :label="t('diceTable.remove', { number: at + 1 })"
            @click="change((rows) => rows.toSpliced(at, 1))"
          />
        </td>
      </tr>
    </tbody>
  </table>
  <RowDialog v-if="edited" :row="edited" :scope @save="saveEffects" @close="editedAt = undefined" />
</template>

<style scoped>
.from-column,
.totals-column,
.mark-column {
  width: 4.4rem;
}
.row-column {
  width: 17%;
}
.effects-column {
  width: 27%;
}
.row {
  gap: 0.1rem;
}
.odds span {
  margin-right: 0.4rem;
}
</style>
