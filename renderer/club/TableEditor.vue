<!-- One table: its dice, and its rows with their exact odds. -->
<script setup lang="ts">
import { ClipboardPaste } from '@lucide/vue'
import { computed, ref } from 'vue'
import { READY_MADE_TABLES } from '../../shared/campaign/model/default-tables'
import {
  type DiceTable,
  TABLE_HOLDERS,
  type TableRow,
} from '../../shared/campaign/model/dice-tables'
import { everyTrack } from '../../shared/campaign/model/parts-in-use'
import { trackOf } from '../../shared/campaign/model/tracks'
import { withoutUndefined } from '../../shared/core/json'
import { present } from '../../shared/core/result'
import { isCalled } from '../../shared/core/wording'
import { useWords } from '../../shared/figures/use-words'
import { afterPendingEdits } from '../shell/after-pending-edits'
import { useCampaign } from '../stores/campaign'
import NewLineField from '../ui/NewLineField.vue'
import NumberField from '../ui/NumberField.vue'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import PasteRowsDialog from './PasteRowsDialog.vue'
import TableRows from './TableRows.vue'
import { holdersOffered, tracksOffered } from './rule-drafts'
import { useDraftScope } from './use-draft-scope'

const props = defineProps<{ id: string; table: DiceTable; fromRound: number }>()
const store = useCampaign()
const { t, text } = useWords()
const scopeFor = useDraftScope(() => props.fromRound)

const NONE = ''
const scope = computed(() => ({ ...scopeFor(`${props.table.of}Deed`), ownTable: props.id }))
const tracks = computed(() => [NONE, ...tracksOffered(scope.value, 'change')])
const trackName = (id: string): string =>
  id === NONE ? t('diceTable.nothing') : text(trackOf(store.campaign, id).name)
const isReadyMade = Object.hasOwn(READY_MADE_TABLES, props.id)
const bonus = ref(0)
const pasting = ref(false)

function change(edit: (table: DiceTable) => Partial<DiceTable>): Promise<boolean> {
  return afterPendingEdits(() => {
    const table = withoutUndefined({ ...props.table, ...edit(props.table) })
    return store.send({ type: 'setTable', id: props.id, fromRound: props.fromRound, table })
  })
}

const amend = (changes: Partial<DiceTable>): Promise<boolean> => change(() => changes)
const changeRows = (edit: (rows: TableRow[]) => TableRow[]): Promise<boolean> =>
  change(({ rows }) => ({ rows: edit(rows).toSorted((a, b) => a.from - b.from) }))

/** "D6 + XP" sets both the dice and the track that is added to them. */
function setDice(typed: string): Promise<boolean> {
  const [dice = '', added = ''] = typed.split('+').map((part) => part.trim())
  const track = everyTrack(store.campaign).find(
    ({ id, name }) => id === added || isCalled(name, added),
  )
  return amend(
    track ? { dice: dice.toUpperCase(), plus: track.id } : { dice: typed.trim().toUpperCase() },
  )
}

function addRow(name: string): Promise<boolean> {
  return changeRows((rows) => [...rows, { from: present(rows.at(-1)).from + 1, name, mark: true }])
}

async function paste(changes: Partial<DiceTable>): Promise<void> {
  if (await amend(changes)) pasting.value = false
}
</script>

<template>
  <div class="row fields">
    <label class="field grow"
      ><span>{{ t('diceTable.tableName') }}</span
      ><TextField :value="text(table.name)" :save="(name) => amend({ name: name.trim() })"
    /></label>
    <label class="field"
      ><span>{{ t('diceTable.holder') }}</span
      ><SelectField
        :value="table.of"
        :options="holdersOffered(store.campaign, TABLE_HOLDERS, table.of)"
        :label="(of) => t(`diceTable.of.${of}`)"
        @choose="amend({ of: $event })"
    /></label>
    <label class="field"
      ><span>{{ t('diceTable.dice') }}</span
      ><TextField class="number" :value="table.dice" :save="setDice"
    /></label>
    <label class="field"
      ><span>{{ t('diceTable.plus') }}</span
      ><SelectField
        :value="table.plus ?? NONE"
        :options="tracks"
        :label="trackName"
        @choose="amend({ plus: $event || undefined })"
    /></label>
    <label class="field"
      ><span>{{ t('diceTable.counts') }}</span
      ><SelectField
        :value="table.counts?.track ?? NONE"
        :options="tracks"
        :label="trackName"
        @choose="
          amend({ counts: $event ? { track: $event, value: table.counts?.value ?? 1 } : undefined })
        "
    /></label>
    <label v-if="table.counts" class="field"
      ><span>{{ t('diceTable.countsFor') }}</span
      ><NumberField
        :value="table.counts.value"
        :save="(value) => change(({ counts }) => ({ counts: counts && { ...counts, value } }))"
    /></label>
    <label v-if="table.plus" class="field"
      ><span>{{ t('diceTable.oddsWith') }}</span
      ><NumberField :value="bonus" :save="async (value) => (bonus = value)"
    /></label>
  </div>
  <TableRows :table :scope :bonus="table.plus ? bonus : 0" :change="changeRows" />
  <div class="row">
    <NewLineField class="grow" :label="t('diceTable.add')" :add="addRow" />
    <button type="button" @click="pasting = true">
      <ClipboardPaste /> {{ t('diceTable.paste.open') }}
    </button>
    <button
      type="button"
      :disabled="isReadyMade && table === READY_MADE_TABLES[id]"
      @click="store.send({ type: 'removeTable', id })"
    >
      {{ t(isReadyMade ? 'diceTable.reset' : 'diceTable.removeTable') }}
    </button>
  </div>
  <PasteRowsDialog v-if="pasting" :table @save="paste" @close="pasting = false" />
</template>
