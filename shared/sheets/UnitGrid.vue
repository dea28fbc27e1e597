<!-- One player's units at tonight's strength, with a column for each thing that the aftermath asks. -->
<script setup lang="ts">
import type { Veteran } from '../campaign/armies/veterans'
import type { Player } from '../campaign/model/schema'
import type { FateColumn } from '../campaign/progress/rules-in-force'
import PlayerNames from '../figures/PlayerNames.vue'
import { useWords } from '../figures/use-words'
import VeteranMarks from '../figures/VeteranMarks.vue'
import { BLANK_ROWS } from './blanks'

const props = defineProps<{ player: Player; veterans: Veteran[]; columns: FateColumn[] }>()
const { t, text, number } = useWords()

/** A unit's status is two boxes on paper. Recovery dice are rolled with the organizer. */
const boxes = props.columns.flatMap(
  (column): (Exclude<FateColumn, 'status'> | 'fled' | 'benched')[] =>
    column === 'status' ? ['fled', 'benched'] : column === 'dice' ? [] : [column],
)
const fielded = props.veterans.filter(({ absence }) => absence !== 'benched')
const tracks = fielded[0]?.tracks.map(({ track }) => track) ?? []
const columnCount = tracks.length + boxes.length + 2
/** With more columns than this, their headings stand on end, to leave room for the names. */
const MOST_WIDE_COLUMNS = 4

const ranksOf = (veteran: Veteran): string[] =>
  veteran.tracks.flatMap(({ rank }) => (rank ? text(rank) : []))
</script>

<template>
  <table :class="{ 'on-end': columnCount > MOST_WIDE_COLUMNS }">
    <thead>
      <tr>
        <th class="owner"><PlayerNames :players="[player]" /></th>
        <th class="figure">{{ t('pack.points') }}</th>
        <th v-for="track in tracks" :key="track.id" class="pencil">
          <span>{{ text(track.name) }}</span>
        </th>
        <th v-for="box in boxes" :key="box" class="pencil">
          <span>{{ t(`aftermath.${box}`) }}</span>
        </th>
      </tr>
    </thead>
    <tbody v-for="veteran in fielded" :key="veteran.unit.id">
      <tr>
        <td>
          <component :is="veteran.absence ? 's' : 'span'">{{ veteran.unit.name }}</component>
          ({{
            veteran.strength < veteran.full
              ? `${veteran.strength}/${veteran.full}`
              : veteran.strength
          }})
          <b>{{ ranksOf(veteran).join(', ') }}</b>
          <span v-if="veteran.unit.general" class="mark">{{ t('roster.general') }}</span>
        </td>
        <td class="figure">{{ veteran.cost === null ? '–' : number(veteran.cost) }}</td>
        <td v-for="{ track, value } in veteran.tracks" :key="track.id" class="pencil">
          {{ number(value) }}
        </td>
        <td v-for="box in boxes" :key="box" class="pencil">
          <span v-if="box !== 'lost' && box !== 'feats' && !veteran.absence" class="box" />
        </td>
      </tr>
      <tr v-if="veteran.absence ?? veteran.marks.length" class="marks">
        <td :colspan="columnCount"><VeteranMarks :veteran spelled-out /></td>
      </tr>
    </tbody>
    <tbody v-if="veterans.length === 0">
      <tr>
        <td class="detail" :colspan="columnCount">{{ t('pack.noList') }}</td>
      </tr>
      <tr v-for="row in BLANK_ROWS" :key="row">
        <td />
        <td v-for="cell in columnCount - 1" :key="cell" class="pencil" />
      </tr>
    </tbody>
  </table>
</template>
