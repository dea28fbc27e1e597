<!-- The test table with its odds. An editor puts its own controls in the cells. -->
<script setup lang="ts">
import { approximately } from '../../dice/odds'
import { FACES } from '../../dice/roll'
import type { TestResult } from '../../rules/morale/procedures'
import { REACTIONS, ZONES, type MoraleTables, type Zone } from '../../rules/morale/tables'
import { useWords } from '../use-words'
import { chanceIn, needsText } from './morale-words'
import ZoneName from './ZoneName.vue'

const props = defineProps<{ tables: MoraleTables }>()
const words = useWords()
const { t } = words

function chance(zone: Zone, result: TestResult): string {
  const p = approximately(chanceIn(zone, result, props.tables))
  return p === 0 ? '–' : words.percent(p)
}
</script>

<template>
  <table class="grid test-table">
    <thead>
      <tr>
        <th rowspan="2">{{ t('morale.tables.zone') }}</th>
        <th rowspan="2" colspan="2">{{ t('morale.tables.action') }}</th>
        <th :colspan="FACES.length">{{ t('morale.tables.die') }}</th>
        <th :colspan="REACTIONS.length">{{ t('dice.chance') }}</th>
      </tr>
      <tr class="second">
        <th v-for="face in FACES" :key="face">{{ face }}</th>
        <th v-for="result in REACTIONS" :key="result">{{ t(`morale.result.${result}`) }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="zone in ZONES" :key="zone">
        <th scope="row"><ZoneName :zone /></th>
        <td>
          <slot name="action" :zone>
            <b>{{ needsText(tables.action[zone], words) }}</b>
          </slot>
        </td>
        <td class="chance">{{ chance(zone, 'pass') }}</td>
        <td v-for="(result, at) in tables.morale[zone]" :key="at" :class="result">
          <slot name="morale" :zone :at :result>{{ t(`morale.result.${result}`) }}</slot>
        </td>
        <td v-for="result in REACTIONS" :key="result" class="chance">{{ chance(zone, result) }}</td>
      </tr>
    </tbody>
  </table>
</template>
