<!-- Each pasted line, the game that it was taken for, and what is in doubt. -->
<script setup lang="ts">
import { computed } from 'vue'
import { DATE_ORDERS } from '../../shared/campaign/reported/dates'
import { answersAddingEveryone, CHANGING, planResults } from '../../shared/campaign/reported/plan'
import { reportsIn } from '../../shared/campaign/reported/source'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'
import ModalDialog from '../ui/ModalDialog.vue'
import SelectField from '../ui/SelectField.vue'
import WarningLine from '../ui/WarningLine.vue'
import ResultLine from './ResultLine.vue'
import { useResultsImport } from './results-import'
import ResultsSource from './ResultsSource.vue'

/** A season's rows would be slow to draw, so only so many of those in no doubt are. */
const MOST_SHOWN = 300

const store = useCampaign()
const pending = useResultsImport()
const { t, tell } = useWords()

const readings = computed(() =>
  pending.sources.map(({ source }) => reportsIn(source, store.campaign, pending.dates)),
)
const reports = computed(() => readings.value.flatMap((it) => (it.ok ? it.value : [])))
const plan = computed(() => planResults(store.campaign, reports.value, pending.answers))
const lines = computed(() => plan.value.lines.filter(({ status }) => status !== 'talk'))
const talk = computed(() => plan.value.lines.filter(({ status }) => status === 'talk'))
const doubts = computed(() => lines.value.filter(({ status }) => status === 'doubt'))
const shown = computed(() => {
  const earlyDoubts = new Set(doubts.value.slice(0, MOST_SHOWN))
  return lines.value.filter((line, at) => at < MOST_SHOWN || earlyDoubts.has(line))
})
const changing = computed(
  () => lines.value.filter(({ status }) => CHANGING.includes(status)).length,
)
const strangers = computed(() => answersAddingEveryone(doubts.value))
const asksDates = computed(
  () =>
    pending.dates ?? reports.value.some(({ fault }) => fault?.key === 'reported.fault.dateOrder'),
)

/** A change that only failed to save is held by the campaign store, so it counts as sent. */
async function confirm(): Promise<void> {
  const { command } = plan.value
  if (!command || store.inFlight > 0) return
  if ((await store.send(command)) || store.unsaved) pending.discard()
}
</script>

<template>
  <ModalDialog wide :title="t('reported.title')" @close="pending.discard" @submit="confirm">
    <template v-for="({ name, source }, at) in pending.sources" :key="at">
      <ResultsSource :name :source @amend="pending.amend(at, $event)" />
      <WarningLine
        v-for="(reading, index) in readings.slice(at, at + 1).filter((it) => !it.ok)"
        :key="index"
        >{{ tell(reading.refusal) }}</WarningLine
      >
    </template>
    <div v-if="asksDates || Object.keys(strangers).length > 1" class="row">
      <SelectField
        v-if="asksDates"
        :aria-label="t('reported.dates.ask')"
        :value="pending.dates ?? 'ask'"
        :options="['ask', ...DATE_ORDERS] as const"
        :label="(order) => t(`reported.dates.${order}`)"
        @choose="pending.dates = $event === 'ask' ? undefined : $event"
      />
      <button
        v-if="Object.keys(strangers).length > 1"
        type="button"
        @click="Object.assign(pending.answers, strangers)"
      >
        {{ t('reported.addAll', { count: Object.keys(strangers).length }) }}
      </button>
    </div>
    <table v-if="lines.length > 0" class="ledger small">
      <thead>
        <tr>
          <td />
          <th>{{ t('reported.written') }}</th>
          <th>{{ t('reported.takenFor') }}</th>
          <th>{{ t('reported.effect') }}</th>
        </tr>
      </thead>
      <tbody>
        <ResultLine
          v-for="(line, at) in shown"
          :key="at"
          :line
          @answer="(key, value) => (pending.answers[key] = value)"
        />
      </tbody>
    </table>
    <p v-else-if="talk.length > 0">{{ t('reported.none') }}</p>
    <p v-if="lines.length > shown.length" class="small soft">
      {{ t('import.moreRows', { count: lines.length - shown.length }) }}
    </p>
    <details v-if="talk.length > 0" class="small soft">
      <summary>{{ t('reported.talk', { count: talk.length }) }}</summary>
      <p v-for="({ report }, at) in talk.slice(0, MOST_SHOWN)" :key="at">{{ report.text }}</p>
    </details>
    <template #actions>
      <WarningLine v-if="doubts.length > 0" class="grow">{{
        t('reported.leftInDoubt', { count: doubts.length })
      }}</WarningLine>
      <button type="button" @click="pending.discard">{{ t('action.cancel') }}</button>
      <button class="primary" :disabled="!plan.command">
        {{ t('reported.submit', { count: changing }) }}
      </button>
    </template>
  </ModalDialog>
</template>
