<script setup lang="ts">
import { FileDown, FileUp, RotateCcw } from '@lucide/vue'
import { computed } from 'vue'
import { isSameJson } from '../../../shared/core/json'
import { say } from '../../../shared/core/message'
import { FACES } from '../../../shared/dice/roll'
import { needsText } from '../../../shared/figures/morale/morale-words'
import TestTable from '../../../shared/figures/morale/TestTable.vue'
import { useWords } from '../../../shared/figures/use-words'
import { DEFAULT_TABLES, NEVER, REACTIONS } from '../../../shared/rules/morale/tables'
import type { MoraleTables, Reaction, Zone } from '../../../shared/rules/morale/tables'
import { readTablesFile } from '../../../shared/rules/morale/tables-file'
import { ask } from '../../bridge'
import { readPickedFile } from '../../import/read-picked-file'
import { afterPendingEdits } from '../../shell/after-pending-edits'
import { useNotices } from '../../stores/notices'
import SelectField from '../../ui/SelectField.vue'
import FromRound from '../FromRound.vue'
import { provideRoundSettings } from '../use-round-settings'
import ModifierLines from './ModifierLines.vue'
import QualityLines from './QualityLines.vue'

const notices = useNotices()
const words = useWords()
const { t } = words
const { fromRound, settings, change } = provideRoundSettings()

const tables = computed(() => settings.value.moraleTables)
const areOurs = computed(() => isSameJson(tables.value, DEFAULT_TABLES))

function save(edit: (tables: MoraleTables) => Partial<MoraleTables>): Promise<boolean> {
  return afterPendingEdits(() =>
    change({ moraleTables: { ...tables.value, ...edit(tables.value) } }),
  )
}

function setCell(zone: Zone, at: number, result: Reaction): void {
  void save(({ morale }) => ({ morale: { ...morale, [zone]: morale[zone].with(at, result) } }))
}

async function importTables(): Promise<void> {
  const imported = await readPickedFile(readTablesFile)
  if (imported) await save(() => imported)
}

async function exportTables(): Promise<void> {
  notices.reportExport(await ask('exportMoraleTables', { round: fromRound.value }))
}
</script>

<template>
  <FromRound v-model="fromRound" />
  <div class="row">
    <p class="grow small soft">{{ t('morale.note.tables') }}</p>
    <button type="button" :disabled="areOurs" @click="save(() => DEFAULT_TABLES)">
      <RotateCcw /> {{ t('morale.tables.reset') }}
    </button>
    <button type="button" @click="importTables"><FileUp /> {{ t('vision.import') }}</button>
    <button type="button" @click="exportTables"><FileDown /> {{ t('vision.export') }}</button>
  </div>

  <TestTable :tables :aria-label="t('morale.tables.tests')">
    <template #action="{ zone }">
      <SelectField
        class="seamless"
        :aria-label="t('morale.tables.needsOf', { zone: say(`morale.zone.${zone}`) })"
        :value="tables.action[zone]"
        :options="[...FACES, NEVER]"
        :label="(needs) => needsText(needs, words)"
        @choose="save(({ action }) => ({ action: { ...action, [zone]: $event } }))"
      />
    </template>
    <template #morale="{ zone, at, result }">
      <SelectField
        class="seamless"
        :aria-label="t('morale.tables.cellOf', { face: at + 1, zone: say(`morale.zone.${zone}`) })"
        :value="result"
        :options="REACTIONS"
        :label="(each) => t(`morale.result.${each}`)"
        @choose="setCell(zone, at, $event)"
      />
    </template>
  </TestTable>

  <div class="lines">
    <QualityLines :tables :save />
    <ModifierLines :tables :save />
  </div>
</template>

<style scoped>
.row button {
  flex: none;
}
.grid select.seamless {
  min-height: 1.7rem;
  padding: 0;
}
.lines {
  display: grid;
  grid-template-columns: minmax(0, 5fr) minmax(0, 3fr);
  gap: 2rem;
}
</style>
