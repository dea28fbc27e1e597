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
const { t, number } = useWords()

/** A unit's status is two boxes on paper. Recovery dice are rolled with the organizer. */
const boxes = props.columns.flatMap(
  (column): (Exclude<FateColumn, 'status'> | 'fled' | 'benched')[] =>
    column === 'status' ? ['fled', 'benched'] : column === 'dice' ? [] : [column],
)
const fielded = props.veterans.filter(({ absence }) => absence !== 'benched')
</script>

<template>
  <table>
    <thead>
      <tr>
        <th class="owner"><PlayerNames :players="[player]" /></th>
        <th class="figure">{{ t('pack.points') }}</th>
        <th v-for="box in boxes" :key="box" class="pencil">{{ t(`aftermath.${box}`) }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="veteran in fielded" :key="veteran.unit.id">
        <td>
          <component :is="veteran.absence ? 's' : 'span'">{{ veteran.unit.name }}</component>
          ({{
            veteran.strength < veteran.full
              ? `${veteran.strength}/${veteran.full}`
              : veteran.strength
          }})
          <span v-if="veteran.unit.general" class="mark">{{ t('roster.general') }}</span>
          <VeteranMarks :veteran spelled-out />
        </td>
        <td class="figure">{{ veteran.cost === null ? '–' : number(veteran.cost) }}</td>
        <td v-for="box in boxes" :key="box" class="pencil">
          <span v-if="box !== 'lost' && box !== 'feats' && !veteran.absence" class="box" />
        </td>
      </tr>
      <tr v-if="veterans.length === 0">
        <td class="detail" :colspan="boxes.length + 2">{{ t('pack.noList') }}</td>
      </tr>
      <tr v-for="row in veterans.length ? 0 : BLANK_ROWS" :key="row">
        <td />
        <td v-for="cell in boxes.length + 1" :key="cell" class="pencil" />
      </tr>
    </tbody>
  </table>
</template>
