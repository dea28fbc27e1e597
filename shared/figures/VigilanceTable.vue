<!-- The die that the guard needs, by distance. -->
<script setup lang="ts">
import { range } from '../core/lists'
import { approximately, chanceOf } from '../dice/odds'
import { difficultyOf, needsFor, VIGILANCE, vigilanceRoll } from '../rules/raid/procedures'
import { useWords } from './use-words'

const { t, percent } = useWords()

/** From 120 cm even an alert guard hears nothing. */
const DISTANCES = range(13).map((tens) => tens * 10)
const ROWS = Object.values(VIGILANCE).flatMap((vigilance) =>
  [false, true].map((obstacle) => ({ vigilance, obstacle })),
)

function cell(
  { vigilance, obstacle }: (typeof ROWS)[number],
  distanceCm: number,
): [string, string] {
  const noise = { distanceCm, obstacle }
  const needs = needsFor(vigilance - difficultyOf(noise).difficulty)
  if (needs === 'impossible') return ['–', '']
  const chance = approximately(chanceOf(vigilanceRoll(vigilance, noise), ({ success }) => success))
  return [needs === 'automatic' ? t('raid.auto') : `${needs}+`, percent(chance)]
}
</script>

<template>
  <table class="grid">
    <thead>
      <tr>
        <th>{{ t('raid.fromCm') }}</th>
        <th v-for="cm in DISTANCES" :key="cm">{{ cm }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="(row, index) in ROWS" :key="index">
        <th scope="row">
          {{ t(row.obstacle ? 'raid.rowScreened' : 'raid.rowOpen', { vigilance: row.vigilance }) }}
        </th>
        <td v-for="([needs, chance], at) in DISTANCES.map((cm) => cell(row, cm))" :key="at">
          <b>{{ needs }}</b>
          <small>{{ chance }}</small>
        </td>
      </tr>
    </tbody>
  </table>
</template>
