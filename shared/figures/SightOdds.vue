<!-- The chance to see an unlit target at each distance, before the roll. -->
<script setup lang="ts">
import { approximately, chanceOf } from '../dice/odds'
import { VISIONS, type Vision } from '../rules/night/index-schema'
import { sightRoll, type Sky } from '../rules/night/procedures'
import { sightFormula } from './night-words'
import { useWords } from './use-words'

defineProps<{ skies: Sky[] }>()
const words = useWords()
const { t, percent } = words

const INCHES = [3, 6, 8, 10, 12, 15, 18, 24, 30, 36, 48, 60]

function chance(vision: Vision, sky: Sky, distance: number): string {
  const p = approximately(
    chanceOf(sightRoll({ vision, torches: false }, sky), ({ inches }) => inches >= distance),
  )
  return p === 0 ? '–' : percent(p)
}
</script>

<template>
  <table class="grid">
    <thead>
      <tr>
        <th>{{ t('night.chanceToSee') }}</th>
        <th v-for="inches in INCHES" :key="inches">{{ t('count.inches', { inches }) }}</th>
      </tr>
    </thead>
    <tbody v-for="sky in skies" :key="sky.moon">
      <tr v-for="vision in VISIONS" :key="vision">
        <th scope="row">
          <template v-if="skies.length > 1">{{ t(`night.moon.${sky.moon}`) }} · </template>
          {{ t(`choice.vision.${vision}`) }} {{ sightFormula(vision, sky, words) }}
        </th>
        <td v-for="inches in INCHES" :key="inches">{{ chance(vision, sky, inches) }}</td>
      </tr>
    </tbody>
  </table>
</template>
