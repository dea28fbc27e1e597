<script setup lang="ts">
import { ArrowDown, ArrowUp, Copy, Trash2 } from '@lucide/vue'
import { computed } from 'vue'
import { armyAfter } from '../../shared/campaign/armies/veterans'
import { playerOf } from '../../shared/campaign/model/lookup'
import { hasAftermath } from '../../shared/campaign/model/parts-in-use'
import type { Roster } from '../../shared/campaign/model/schema'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'
import { useView } from '../stores/view'
import ChipChoice from '../ui/ChipChoice.vue'
import { onColumnKey } from '../ui/column-keys'
import IconButton from '../ui/IconButton.vue'
import { forThisKeyboard } from '../ui/keyboard-names'
import { columnsOf, type RosterPage } from './columns'
import OrderEditor from './order/OrderEditor.vue'
import RosterFoot from './RosterFoot.vue'
import UnitRow from './UnitRow.vue'
import { useUnitSelection } from './use-unit-selection'

const props = defineProps<{ roster: Roster; playerId: string }>()
const store = useCampaign()
const view = useView()
const { t } = useWords()
const { selected, toggle, toggleAll, targetsOf, move } = useUnitSelection(props)

const pages = computed((): RosterPage[] => [
  'list',
  'details',
  'scenarios',
  ...store.campaign.ruleSets,
  ...(store.campaign.ruleSets.includes('morale') ? (['order'] as const) : []),
])
const page = computed(() => (pages.value.includes(view.columns) ? view.columns : 'list'))
const group = computed(() => (page.value === 'order' ? 'list' : page.value))
const columns = computed(() => columnsOf(group.value))
const veterans = computed(() =>
  hasAftermath(store.campaign)
    ? armyAfter(store.campaign, playerOf(store.campaign, props.playerId)).veterans
    : [],
)

function act(type: 'duplicateUnits' | 'removeUnits', unitIds: string[]): void {
  void store.send({ type, playerId: props.playerId, unitIds })
}

const TOOLS = [
  { name: 'moveUp', icon: ArrowUp, use: () => move(selected.value, -1) },
  { name: 'moveDown', icon: ArrowDown, use: () => move(selected.value, 1) },
  { name: 'duplicate', icon: Copy, use: () => act('duplicateUnits', selected.value) },
  { name: 'remove', icon: Trash2, use: () => act('removeUnits', selected.value) },
] as const

/** As in a spreadsheet: Enter and the arrows change row, Alt + arrows move it, Ctrl + D copies it. */
function onKey(event: KeyboardEvent, unitId: string): void {
  const { key, altKey, ctrlKey, metaKey } = event
  const by = key === 'ArrowUp' ? -1 : key === 'ArrowDown' ? 1 : undefined
  if (by && altKey) void move(targetsOf(unitId), by)
  else if (key === 'd' && (ctrlKey || metaKey)) act('duplicateUnits', targetsOf(unitId))
  else return onColumnKey(event)
  event.preventDefault()
}
</script>

<template>
  <div class="row">
    <ChipChoice
      class="groups"
      :model-value="page"
      :aria-label="t('editor.columns')"
      :options="pages"
      :label="(each) => t(`editor.group.${each}`)"
      @update:model-value="view.columns = $event"
    />
    <p v-if="page !== 'order'" class="grow small soft clip count">
      {{
        selected.length ? t('editor.selected', { count: selected.length }) : t('editor.selectHint')
      }}
    </p>
    <div v-if="page !== 'order'" class="tools">
      <IconButton
        v-for="{ name, icon, use } in TOOLS"
        :key="name"
        :disabled="selected.length === 0"
        :label="forThisKeyboard(t(`editor.${name}`))"
        :icon="icon"
        @click="use"
      />
    </div>
  </div>

  <OrderEditor v-if="page === 'order'" :roster :player-id />
  <table v-else class="ledger compact editor">
    <thead>
      <tr>
        <td class="figure">
          <input
            type="checkbox"
            :aria-label="t('menu.selectAll')"
            :checked="selected.length > 0"
            @change="toggleAll"
          />
        </td>
        <th>{{ t('roster.unit') }}</th>
        <th v-for="column in columns" :key="column.name" :class="column.name">
          {{ t(column.label) }}
        </th>
      </tr>
    </thead>
    <tbody>
      <UnitRow
        v-for="(unit, at) in roster.units"
        :key="unit.id"
        :roster
        :player-id
        :unit
        :columns
        :veteran="veterans[at]"
        :show-details="group === 'list'"
        :selected="selected.includes(unit.id)"
        :targets="targetsOf(unit.id)"
        @toggle="toggle(unit.id)"
        @keydown="onKey($event, unit.id)"
      />
    </tbody>
    <RosterFoot :roster :player-id :group :span="columns.length" />
  </table>
  <p v-if="page !== 'order'" class="small soft">
    {{
      forThisKeyboard(t(group === 'list' || group === 'details' ? 'editor.keys' : 'editor.guesses'))
    }}
  </p>
</template>

<style scoped>
.groups,
.tools {
  flex: none;
}
.count {
  text-align: right;
}
.editor th:is(.models, .points) {
  width: 1%;
  text-align: right;
}
.editor th:is(.role, .category) {
  width: 8.2rem;
}
.editor th:is(.attachedTo, .mount) {
  width: 9rem;
}
.editor th:is(.options, .why) {
  width: 34%;
}
</style>
