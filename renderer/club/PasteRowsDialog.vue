<!-- Shows how pasted rows are read before they replace the others. -->
<script setup lang="ts">
import { computed, ref } from 'vue'
import type { DiceTable } from '../../shared/campaign/model/dice-tables'
import { readPastedRows } from '../../shared/campaign/progress/pasted-rows'
import { describeTotals } from '../../shared/campaign/reports/rule-words'
import { sharesAText } from '../../shared/core/wording'
import { useWords } from '../../shared/figures/use-words'
import ModalDialog from '../ui/ModalDialog.vue'
import WarningLine from '../ui/WarningLine.vue'

const props = defineProps<{ table: DiceTable }>()
const emit = defineEmits<{ save: [changes: Partial<DiceTable>]; close: [] }>()
const { t, tell, text } = useWords()

const typed = ref('')
const leavesMarks = ref(true)
const reading = computed(() => (typed.value.trim() ? readPastedRows(typed.value) : undefined))

/** A row that keeps its name keeps its effects. If the table adds a track, its dice are kept too. */
const pasted = computed((): DiceTable | undefined => {
  if (!reading.value?.ok) return undefined
  const { table } = props
  const rows = reading.value.value.rows.map((row) => ({
    mark: leavesMarks.value,
    ...table.rows.find(({ name }) => sharesAText(name, row.name)),
    ...row,
  }))
  return { ...table, rows, dice: (!table.plus && reading.value.value.dice) || table.dice }
})

function submit(): void {
  if (pasted.value) emit('save', pasted.value)
}
</script>

<template>
  <ModalDialog wide :title="text(table.name)" @close="$emit('close')" @submit="submit">
    <label class="field"
      ><span>{{ t('diceTable.paste.hint') }}</span
      ><textarea
        v-model="typed"
        rows="7"
        autofocus
        @keydown.ctrl.enter="submit"
        @keydown.meta.enter="submit"
      />
    </label>
    <label class="check"
      ><input v-model="leavesMarks" type="checkbox" /> {{ t('diceTable.paste.marks') }}</label
    >
    <WarningLine v-if="reading && !reading.ok">{{ tell(reading.refusal) }}</WarningLine>
    <p v-else-if="reading?.value.heading.length" class="small soft">
      {{ t('diceTable.paste.heading', { lines: reading.value.heading.join(' / ') }) }}
    </p>
    <table v-if="pasted" class="ledger compact">
      <thead>
        <tr>
          <th>{{ pasted.dice }}</th>
          <th>{{ t('diceTable.row') }}</th>
          <th>{{ t('diceTable.text') }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="(row, at) in pasted.rows" :key="at">
          <td class="figure">{{ describeTotals(pasted, at) }}</td>
          <th scope="row">{{ text(row.name) }}</th>
          <td>{{ text(row.text ?? '') }}</td>
        </tr>
      </tbody>
    </table>
    <template #actions>
      <button type="button" @click="$emit('close')">{{ t('action.cancel') }}</button>
      <button class="primary" :disabled="!pasted">{{ t('diceTable.paste.submit') }}</button>
    </template>
  </ModalDialog>
</template>
