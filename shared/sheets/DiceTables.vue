<!-- The tables in force in a round, as players read them. -->
<script setup lang="ts">
import type { TableRow } from '../campaign/model/dice-tables'
import type { Campaign } from '../campaign/model/schema'
import { settingsAt, tablesInUse } from '../campaign/model/settings'
import { trackOf } from '../campaign/model/tracks'
import { describeDice, describeRow, describeTotals } from '../campaign/reports/rule-words'
import { signedFigure } from '../core/message'
import { useWords } from '../figures/use-words'

const { campaign } = defineProps<{ campaign: Campaign; round: number }>()
const { t, tell, text } = useWords()

function effectsOf(row: TableRow): string {
  const effects = describeRow(campaign, row)
  return effects ? tell(effects) : ''
}
</script>

<template>
  <section
    v-for="{ id, table } in tablesInUse(settingsAt(campaign, round))"
    :key="id"
    :class="{ whole: table.rows.length < 20 }"
  >
    <h3>{{ text(table.name) }} ({{ tell(describeDice(campaign, table)) }})</h3>
    <p v-if="table.counts" class="detail">
      {{
        t('diceTable.eachCounts', {
          change: signedFigure(table.counts.value),
          track: trackOf(campaign, table.counts.track).name,
        })
      }}
    </p>
    <table class="dice-table">
      <tbody>
        <tr v-for="(row, at) in table.rows" :key="at">
          <td class="narrow">{{ describeTotals(table, at) }}</td>
          <td>
            <b>{{ text(row.name) }}</b>
          </td>
          <td>{{ text(row.text ?? '') }}</td>
          <td class="detail">{{ effectsOf(row) }}</td>
        </tr>
      </tbody>
    </table>
  </section>
</template>
