<!-- The chance that Encounter's clock ends the battle in each turn to come. -->
<script setup lang="ts">
import { computed } from 'vue'
import { sum } from '../core/lists'
import { approximately, oddsOf } from '../dice/odds'
import { clockRoll } from '../rules/encounter/procedures'
import { useWords } from './use-words'

const props = defineProps<{
  total: number
  /** The turn whose die is rolled next. */
  turn: number
}>()
const { t, percent } = useWords()

/** The tail, in which every chance is under 1 %, is left out. */
const turns = computed(() => {
  const odds = oddsOf(clockRoll(props.total))
  const upTo = (last: number): number =>
    sum(odds.filter(({ outcome }) => outcome.turns <= last).map(({ p }) => approximately(p)))
  const columns = []
  for (let ahead = 1; upTo(ahead - 1) < 0.995; ahead++) {
    const isLast = odds.every(({ outcome }) => outcome.turns <= ahead)
    columns.push({
      turn: props.turn + ahead - 1,
      chance: upTo(ahead) - upTo(ahead - 1),
      by: isLast ? 1 : upTo(ahead),
    })
  }
  return columns
})
</script>

<template>
  <table class="grid">
    <thead>
      <tr>
        <th>{{ t('desk.turn') }}</th>
        <th v-for="column in turns" :key="column.turn">{{ column.turn }}</th>
      </tr>
    </thead>
    <tbody>
      <tr>
        <th scope="row">{{ t('encounter.endsThen') }}</th>
        <td v-for="column in turns" :key="column.turn">
          <b>{{ percent(column.chance) }}</b>
        </td>
      </tr>
      <tr>
        <th scope="row">{{ t('encounter.endedBy') }}</th>
        <td v-for="column in turns" :key="column.turn">{{ percent(column.by) }}</td>
      </tr>
    </tbody>
  </table>
</template>
