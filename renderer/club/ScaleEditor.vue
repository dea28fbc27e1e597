<script setup lang="ts">
import { X } from '@lucide/vue'
import { hasForces } from '../../shared/campaign/model/parts-in-use'
import { SCALE_MEASURES, type Scale, type ScaleRow } from '../../shared/campaign/model/scale'
import { settingsAt } from '../../shared/campaign/model/settings'
import { scaleOf } from '../../shared/campaign/results/scales'
import { unique } from '../../shared/core/lists'
import { bySide, SIDES, type SideIndex } from '../../shared/core/pair'
import { present } from '../../shared/core/result'
import { useWords } from '../../shared/figures/use-words'
import SettingRow from '../settings/SettingRow.vue'
import { afterPendingEdits } from '../shell/after-pending-edits'
import { useCampaign } from '../stores/campaign'
import { onColumnKey } from '../ui/column-keys'
import IconButton from '../ui/IconButton.vue'
import NewLineField from '../ui/NewLineField.vue'
import NumberField from '../ui/NumberField.vue'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'

const COLUMNS = ['from', 'name', 'draw', 'ahead', 'behind', 'ratio'] as const
const USUAL_STEP = { lead: 300, percent: 10 }

const props = defineProps<{ scale: Scale; fromRound: number }>()
const store = useCampaign()
const { t, text } = useWords()

function labelOf(column: (typeof COLUMNS)[number] | 'fallBack', at: number): string {
  return t('scale.cell', { column: t(`scale.column.${column}`), number: at + 1 })
}

function change(edit: (scale: Scale) => Partial<Scale>): Promise<boolean> {
  return afterPendingEdits(() => {
    const { fromRound } = props
    const current = scaleOf(settingsAt(store.campaign, fromRound))
    const { by, rows } = { ...current, ...edit(current) }
    const scale = {
      by,
      rows: rows.toSorted((a, b) => a.from - b.from || (a.ratio ?? 0) - (b.ratio ?? 0)),
    }
    return store.send({ type: 'setScale', fromRound, scale })
  })
}

function amend(at: number, edit: (row: ScaleRow) => Partial<ScaleRow>): Promise<boolean> {
  return change(({ rows }) => ({
    rows: rows.map((row, place) => (place === at ? { ...row, ...edit(row) } : row)),
  }))
}

function setPoints(at: number, side: SideIndex, value: number): Promise<boolean> {
  return amend(at, ({ points }) => ({
    points: bySide((each) => (each === side ? value : points[each])),
  }))
}

function add(name: string): Promise<boolean> {
  return change(({ by, rows }) => {
    const { from, points } = present(rows.at(-1))
    return { rows: [...rows, { name, from: from + USUAL_STEP[by], points }] }
  })
}
</script>

<template>
  <SettingRow :name="t('scale.measure')">
    <SelectField
      :value="scale.by"
      :options="SCALE_MEASURES"
      :label="(by) => t(`scale.by.${by}`)"
      @choose="change(() => ({ by: $event }))"
    />
  </SettingRow>
  <div class="stack scale">
    <table class="ledger compact">
      <thead>
        <tr>
          <th v-for="column in COLUMNS" :key="column" :class="column">
            {{ t(`scale.column.${column}`) }}
          </th>
          <th v-if="hasForces(store.campaign)">{{ t('scale.column.fallBack') }}</th>
          <td class="figure" />
        </tr>
      </thead>
      <tbody @keydown="onColumnKey">
        <tr v-for="(row, at) in scale.rows" :key="at">
          <td>
            <NumberField
              :aria-label="labelOf('from', at)"
              :readonly="at === 0"
              :value="row.from"
              :save="(from) => amend(at, () => ({ from }))"
            />
          </td>
          <td>
            <TextField
              :aria-label="labelOf('name', at)"
              :value="text(row.name)"
              :save="(name) => amend(at, () => ({ name }))"
            />
          </td>
          <td>
            <input
              type="checkbox"
              :aria-label="labelOf('draw', at)"
              :checked="row.draw"
              @click.prevent="amend(at, ({ draw }) => ({ draw: !draw }))"
            />
          </td>
          <td v-for="side in SIDES" :key="side">
            <NumberField
              :aria-label="labelOf(side === 0 ? 'ahead' : 'behind', at)"
              :value="row.points[side]"
              :save="(value) => setPoints(at, side, value)"
            />
          </td>
          <td>
            <NumberField
              v-if="at > 0"
              :aria-label="labelOf('ratio', at)"
              :value="row.ratio ?? null"
              :save="(ratio) => amend(at, () => ({ ratio }))"
              :clear="() => amend(at, () => ({ ratio: undefined }))"
            />
          </td>
          <td v-if="hasForces(store.campaign)">
            <SelectField
              v-if="!row.draw"
              :aria-label="labelOf('fallBack', at)"
              :value="row.fallBack ?? 1"
              :options="unique([1, 2, 3, row.fallBack ?? 1, 'scatter'] as const)"
              :label="
                (steps) =>
                  steps === 'scatter' ? t('scale.scatter') : t('scale.steps', { count: steps })
              "
              @choose="amend(at, () => ({ fallBack: $event === 1 ? undefined : $event }))"
            />
          </td>
          <td class="figure">
            <IconButton
              v-if="at > 0"
              :icon="X"
              :label="t('territory.remove', { name: row.name })"
              @click="change(({ rows }) => ({ rows: rows.toSpliced(at, 1) }))"
            />
          </td>
        </tr>
      </tbody>
    </table>
    <NewLineField :label="t('scale.add')" :add />
    <p class="small soft">
      {{ t('scale.hint') }}
      <button
        type="button"
        class="link"
        @click="store.send({ type: 'setScale', fromRound, scale: null })"
      >
        {{ t('scale.drop') }}
      </button>
    </p>
  </div>
</template>

<style scoped>
.scale {
  gap: 0.4rem;
  margin: 0.4rem 0;
}
.ledger thead th {
  text-transform: none;
  letter-spacing: 0;
}
th.name {
  width: 100%;
}
.ledger.compact td > input.number {
  width: 3.2rem;
}
</style>
