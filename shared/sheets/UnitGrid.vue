<!-- One player's units at tonight's strength, with a column for each thing that the aftermath asks. -->
<script setup lang="ts">
import type { Player } from '../campaign/model/schema'
import PlayerNames from '../figures/PlayerNames.vue'
import { useWords } from '../figures/use-words'
import VeteranMarks from '../figures/VeteranMarks.vue'
import { BLANK_ROWS } from './blanks'
import { otherTracksOf, ranksOf, type Grid } from './unit-grid'

const props = defineProps<{ player: Player; grid: Grid }>()
const words = useWords()
const { t, text, number } = words

const { veterans, tracks, boxes, onEnd } = props.grid
const columnCount = tracks.length + boxes.length + 2
</script>

<template>
  <table :class="{ 'on-end': onEnd }">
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
    <tbody v-for="veteran in veterans" :key="veteran.unit.id">
      <tr>
        <td>
          <component :is="veteran.absence ? 's' : 'span'">{{ veteran.unit.name }}</component>
          ({{
            veteran.strength < veteran.full
              ? `${veteran.strength}/${veteran.full}`
              : veteran.strength
          }})
          <b>{{ ranksOf(veteran, words) }}</b>
          <span v-if="veteran.unit.general" class="mark">{{ t('roster.general') }}</span>
        </td>
        <td class="figure">{{ veteran.cost === null ? '–' : number(veteran.cost) }}</td>
        <td
          v-for="{ track, value } in veteran.tracks.slice(0, tracks.length)"
          :key="track.id"
          class="pencil"
        >
          {{ number(value) }}
        </td>
        <td v-for="box in boxes" :key="box" class="pencil">
          <span v-if="box !== 'lost' && box !== 'feats' && !veteran.absence" class="box" />
        </td>
      </tr>
      <tr
        v-if="veteran.absence || veteran.marks.length || otherTracksOf(veteran, words)"
        class="marks"
      >
        <td :colspan="columnCount">
          {{ otherTracksOf(veteran, words) }} <VeteranMarks :veteran spelled-out />
        </td>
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
