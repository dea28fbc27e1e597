<script setup lang="ts">
import { computed } from 'vue'
import type { Roster } from '../../shared/campaign/model/schema'
import { groupBy } from '../../shared/core/lists'
import { categoryName, unitDetails } from '../../shared/figures/roster-words'
import { useWords } from '../../shared/figures/use-words'
import { countModels } from '../../shared/rosters/roster'

const props = defineProps<{ roster: Roster }>()
const words = useWords()
const { t } = words

const sections = computed(() => groupBy(props.roster.units, (unit) => unit.category))
const pointsText = (points: number | null): string => (points === null ? '–' : words.number(points))
</script>

<template>
  <table class="ledger">
    <thead>
      <tr>
        <th>{{ t('roster.unit') }}</th>
        <th class="figure">{{ t('roster.models') }}</th>
        <th class="figure">{{ t('roster.points') }}</th>
      </tr>
    </thead>
    <tbody v-for="[category, units] in sections" :key="category ?? ''">
      <tr v-if="category || sections.size > 1" class="section">
        <th colspan="3" class="caps">{{ categoryName(category, words) }}</th>
      </tr>
      <tr v-for="unit in units" :key="unit.id">
        <td>
          <b>{{ unit.name }}</b>
          <span v-if="unit.general" class="tag accent">{{ t('roster.general') }}</span>
          <div class="small soft">{{ unitDetails(unit, roster.units, words) }}</div>
        </td>
        <td class="figure">{{ unit.models }}</td>
        <td class="figure">{{ pointsText(unit.points) }}</td>
      </tr>
    </tbody>
    <tfoot>
      <tr>
        <th>{{ t('roster.total') }}</th>
        <td class="figure">{{ countModels(roster.units) }}</td>
        <td class="figure">{{ pointsText(roster.points) }}</td>
      </tr>
    </tfoot>
  </table>
</template>

<style scoped>
.section th {
  padding-block: 0.2rem;
  background: var(--tint);
}
.tag {
  margin-left: 0.5rem;
}
</style>
