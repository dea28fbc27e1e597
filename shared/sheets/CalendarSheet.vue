<script setup lang="ts">
import type { Campaign } from '../campaign/model/schema'
import { seasonCalendar } from '../campaign/reports/season-calendar'
import { fixturesOf, periodOf } from '../figures/round-words'
import RoundNotice from '../figures/RoundNotice.vue'
import { useWords } from '../figures/use-words'

const { campaign } = defineProps<{ campaign: Campaign }>()
const words = useWords()
const { t } = words
const rounds = seasonCalendar(campaign)
const hasFixtures = rounds.some(({ fixtures }) => fixtures.length > 0)
const hasNotices = rounds.some(({ host, listsDue, notice }) => host ?? listsDue ?? notice)
</script>

<template>
  <article class="sheet">
    <header class="sheet-head">
      <h1>{{ t('calendar.title') }}</h1>
      <p>{{ campaign.name }}</p>
    </header>
    <table class="roomy calendar">
      <thead>
        <tr>
          <th class="narrow">{{ t('standings.round') }}</th>
          <th>{{ t('calendar.dates') }}</th>
          <th class="figure">{{ t('setting.budget') }}</th>
          <th v-if="hasFixtures">{{ t('calendar.fixtures') }}</th>
          <th v-if="hasNotices">{{ t('calendar.notice') }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="plan in rounds" :key="plan.round">
          <td class="table-number">{{ plan.round }}</td>
          <td>{{ periodOf(plan, words) }}</td>
          <td class="figure">{{ words.number(plan.budget) }}</td>
          <td v-if="hasFixtures">
            <div v-for="(line, at) in fixturesOf(plan, words)" :key="at">{{ line }}</div>
          </td>
          <td v-if="hasNotices"><RoundNotice :plan /></td>
        </tr>
      </tbody>
    </table>
    <p v-if="hasFixtures" class="detail">{{ t('calendar.hint') }}</p>
  </article>
</template>
