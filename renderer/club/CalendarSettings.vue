<script setup lang="ts">
import { Printer } from '@lucide/vue'
import { computed } from 'vue'
import { PLAN_FIELDS } from '../../shared/campaign/model/calendar'
import { seasonCalendar } from '../../shared/campaign/reports/season-calendar'
import { fixturesOf } from '../../shared/figures/round-words'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'
import { useView } from '../stores/view'
import WarningLine from '../ui/WarningLine.vue'
import PlanField from './PlanField.vue'

const store = useCampaign()
const words = useWords()
const { t } = words
const rounds = computed(() => seasonCalendar(store.campaign))
const hasFixtures = computed(() => rounds.value.some(({ fixtures }) => fixtures.length > 0))
const backwards = computed(() =>
  rounds.value.filter(({ date, lastDay }) => date && lastDay && lastDay < date),
)
</script>

<template>
  <div class="row">
    <p class="grow small soft">
      {{ t('calendar.noticeHint') }} {{ hasFixtures ? t('calendar.hint') : '' }}
    </p>
    <button type="button" @click="useView().showSheets('calendar')">
      <Printer /> {{ t('sheets.print') }}
    </button>
  </div>
  <WarningLine v-for="{ round } in backwards" :key="round">{{
    t('calendar.backwards', { round })
  }}</WarningLine>
  <table class="ledger compact">
    <thead>
      <tr>
        <th class="figure">{{ t('standings.round') }}</th>
        <th v-for="field in PLAN_FIELDS" :key="field" :class="field">
          {{ t(`calendar.${field}`) }}
        </th>
      </tr>
    </thead>
    <tbody v-for="plan in rounds" :key="plan.round">
      <tr>
        <th scope="row" class="figure">{{ plan.round }}</th>
        <td v-for="field in PLAN_FIELDS" :key="field">
          <PlanField
            :plan
            :field
            rows="1"
            :aria-label="t('calendar.cell', { column: t(`calendar.${field}`), round: plan.round })"
          />
        </td>
      </tr>
      <tr v-if="plan.fixtures.length">
        <td />
        <td :colspan="PLAN_FIELDS.length" class="small soft holds-names">
          {{ fixturesOf(plan, words).join(' · ') }}
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
th.notice {
  width: 40%;
}
th.host {
  width: 18%;
}
tbody tr:not(:last-child) > * {
  border-bottom: 0;
}
td > textarea {
  display: block;
  field-sizing: content;
}
</style>
