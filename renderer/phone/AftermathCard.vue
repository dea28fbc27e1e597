<!-- The player's own side of the aftermath, a unit at a time. -->
<script setup lang="ts">
import { Dices } from '@lucide/vue'
import type { FieldedUnit, TablePage } from '../../shared/campaign/phones/table-page'
import type { FateColumn } from '../../shared/campaign/progress/rules-in-force'
import { useWords } from '../../shared/figures/use-words'
import FateField, { type FateChange } from '../ui/FateField.vue'
import { send } from './outbox'

const props = defineProps<{ table: TablePage; aftermath: NonNullable<TablePage['aftermath']> }>()
const { t } = useWords()

const { battleId } = props.table

function columnsOf({ isBenched, fate }: FieldedUnit): FateColumn[] {
  return props.aftermath.columns.filter(
    (column) => column === 'status' || (!isBenched && (column !== 'dice' || fate?.lost)),
  )
}

function record(unitId: string, change: FateChange): Promise<boolean> {
  return send({ type: 'recordFates', battleId, fates: { [unitId]: change } }, { quiet: true })
}
</script>

<template>
  <section class="card stack" :aria-label="t('aftermath.title')">
    <h2>{{ t('aftermath.title') }}</h2>
    <p class="small soft">{{ t('phone.aftermathHint') }}</p>
    <div v-for="unit in table.units" :key="unit.id" class="unit">
      <p>
        <b>{{ unit.name }}</b>
        <span class="small soft">{{ t('phone.began', { count: unit.strength }) }}</span>
      </p>
      <div class="row fields">
        <label v-for="column in columnsOf(unit)" :key="column" class="field">
          <span>{{ t(`aftermath.${column}`) }}</span>
          <FateField
            :column
            :name="unit.name"
            :strength="unit.strength"
            :is-benched="unit.isBenched"
            :fate="unit.fate"
            :dice-owed="unit.diceOwed"
            :record="(change) => record(unit.id, change)"
          />
        </label>
      </div>
    </div>
    <button
      v-if="aftermath.isAwaited"
      type="button"
      @click="send({ type: 'recordFates', battleId, fates: {} })"
    >
      {{ t('phone.noLosses') }}
    </button>
    <button
      v-if="aftermath.owesDice"
      type="button"
      class="primary"
      @click="send({ type: 'rollRecovery', battleId })"
    >
      <Dices /> {{ t('aftermath.rollRecovery') }}
    </button>
  </section>
</template>

<style scoped>
.unit {
  padding-top: 0.4rem;
  border-top: 1px solid var(--line);
}
.row.fields {
  gap: 0.3rem 0.6rem;
}
.unit :deep(.number) {
  width: 3.8rem;
}
.unit :deep(.dice) {
  width: 6.5rem;
}
.unit :deep([type='checkbox']) {
  margin: 0.6rem;
}
</style>
