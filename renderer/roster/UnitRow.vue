<script setup lang="ts">
import { computed } from 'vue'
import { describeUnitTracks } from '../../shared/campaign/reports/unit-history'
import type { Veteran } from '../../shared/campaign/armies/veterans'
import type { UnitChanges } from '../../shared/campaign/commands/units'
import type { Roster, Unit } from '../../shared/campaign/model/schema'
import VeteranMarks from '../../shared/figures/VeteranMarks.vue'
import { categoryName, unitDetails } from '../../shared/figures/roster-words'
import { useWords } from '../../shared/figures/use-words'
import { splitOptions } from '../../shared/rosters/formats/lines'
import { withDistinctNames } from '../../shared/rosters/roster'
import { categoryFor } from '../../shared/rosters/sections'
import { commanderOf } from '../../shared/rules/field'
import { useCampaign } from '../stores/campaign'
import { useView } from '../stores/view'
import NumberField from '../ui/NumberField.vue'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import TraitField from './TraitField.vue'
import VisionReason from './VisionReason.vue'
import { appliesTo, type Column } from './columns'

const ROLES = ['troop', 'character', 'general'] as const

const props = defineProps<{
  roster: Roster
  playerId: string
  unit: Unit
  columns: Column[]
  veteran?: Veteran
  showDetails: boolean
  selected: boolean
  /** The units that an edit here goes to. */
  targets: string[]
}>()
defineEmits<{ toggle: [] }>()
const store = useCampaign()
const view = useView()
const words = useWords()
const { t } = words

const role = computed(() =>
  props.unit.general ? 'general' : props.unit.character ? 'character' : 'troop',
)
const leads = computed(() => props.unit.character ?? commanderOf(props.roster.units) === props.unit)
const hosts = computed(() => {
  const troops = withDistinctNames(props.roster.units).filter((unit) => !unit.character)
  return new Map(troops.map(({ id, name }) => [id, name]))
})
const details = computed(() => unitDetails({ ...props.unit, attachedTo: undefined }, [], words))

function edit(changes: UnitChanges): Promise<boolean> {
  return store.send({
    type: 'editUnits',
    playerId: props.playerId,
    unitIds: props.targets,
    changes,
  })
}

function showPast(): void {
  view.showPlayer(props.playerId, 'army')
  view.unitId = props.unit.id
}

/** What every control of a column has. */
function control({ label }: Pick<Column, 'label'>): Record<string, string> {
  return {
    class: 'seamless',
    'aria-label': t('trait.of', { trait: t(label), unit: props.unit.name }),
  }
}
</script>

<template>
  <tr :class="{ selected }">
    <td>
      <input
        type="checkbox"
        :aria-label="t('editor.select', { unit: unit.name })"
        :checked="selected"
        @change="$emit('toggle')"
      />
    </td>
    <td class="unit">
      <TextField
        class="unit-name"
        v-bind="control({ label: 'settings.name' })"
        :value="unit.name"
        :save="(name) => edit({ name })"
      />
      <div v-if="showDetails && details" class="small soft clip details" :title="details">
        {{ details }}
      </div>
      <div v-if="showDetails && veteran?.record.events.length" class="small row wrap past">
        <button type="button" class="link" @click="showPast">
          {{
            [
              t('army.ofFull', { strength: veteran.strength, full: veteran.full }),
              ...describeUnitTracks(veteran).map(words.tell),
            ].join(' · ')
          }}
        </button>
        <VeteranMarks :veteran />
      </div>
    </td>
    <td v-for="column in columns" :key="column.name">
      <template v-if="column.trait">
        <TraitField
          v-if="column.trait === 'unit' ? appliesTo(unit, column.name) : leads"
          :roster
          :unit
          :name="column.name"
          :unit-ids="targets"
        />
      </template>
      <NumberField
        v-else-if="column.name === 'models'"
        v-bind="control(column)"
        whole
        :value="unit.models"
        :save="(models) => edit({ models })"
      />
      <NumberField
        v-else-if="column.name === 'points'"
        v-bind="control(column)"
        placeholder="–"
        :value="unit.points"
        :save="(points) => edit({ points })"
        :clear="() => edit({ points: null })"
      />
      <SelectField
        v-else-if="column.name === 'role'"
        v-bind="control(column)"
        :value="role"
        :options="ROLES"
        :label="(each) => t(`editor.roles.${each}`)"
        @choose="edit({ role: $event })"
      />
      <template v-else-if="column.name === 'attachedTo'">
        <SelectField
          v-if="unit.character"
          v-bind="control(column)"
          :value="unit.attachedTo ?? ''"
          :options="['', ...hosts.keys()]"
          :label="(id) => hosts.get(id) ?? t('editor.alone')"
          @choose="edit({ attachedTo: $event || null })"
        />
      </template>
      <TextField
        v-else-if="column.name === 'category'"
        v-bind="control(column)"
        :value="unit.category ? categoryName(unit.category, words) : ''"
        :save="(text) => edit({ category: categoryFor(text.trim()) || null })"
      />
      <TextField
        v-else-if="column.name === 'mount'"
        v-bind="control(column)"
        :value="unit.mount ?? ''"
        :save="(text) => edit({ mount: text.trim() || null })"
      />
      <TextField
        v-else-if="column.name === 'options'"
        v-bind="control(column)"
        :maxlength="undefined"
        :value="unit.options.join(', ')"
        :save="(text) => edit({ options: splitOptions(text) })"
      />
      <VisionReason v-else :roster :unit />
    </td>
  </tr>
</template>

<style scoped>
.selected {
  background: var(--accent-wash);
}
.unit {
  min-width: 9rem;
}
.unit-name {
  font-weight: 600;
}
.past {
  gap: 0 0.6rem;
  padding-left: 0.3rem;
}
.ledger.compact .past button.link {
  min-height: 0;
  font-weight: 400;
}
.details {
  /* Takes the cell's width, and never widens it. */
  width: 0;
  min-width: 100%;
  margin-top: -0.15rem;
  padding-left: 0.3rem;
}
</style>
