<script setup lang="ts">
import { Plus, X } from '@lucide/vue'
import { computed } from 'vue'
import { settingsAt } from '../../shared/campaign/model/settings'
import { LIMITS } from '../../shared/core/limits'
import StepChart from '../../shared/figures/StepChart.vue'
import { useWords } from '../../shared/figures/use-words'
import { planApproach } from '../../shared/rules/raid/planner'
import type { Noise } from '../../shared/rules/raid/procedures'
import { afterPendingEdits } from '../shell/after-pending-edits'
import { useCampaign } from '../stores/campaign'
import EmptyState from '../ui/EmptyState.vue'
import IconButton from '../ui/IconButton.vue'
import NumberField from '../ui/NumberField.vue'

const FLAGS = ['obstacle', 'moreThanWalk', 'extraDie'] as const
const FIRST_DISTANCE_CM = 80
const STRIDE_CM = 10

const store = useCampaign()
const { t, number, percent } = useWords()

const actions = computed(() => store.campaign.sketchedApproach)
const impossibleFails = computed(
  () => settingsAt(store.campaign, Math.max(store.campaign.rounds.length, 1)).raidImpossibleFails,
)
const outlook = computed(() => planApproach(actions.value, impossibleFails.value))
const elixirs = computed(() => outlook.value.map(({ elixir }) => elixir))

function sketch(edit: (actions: Noise[]) => Noise[]): Promise<boolean> {
  return afterPendingEdits(() =>
    store.send({ type: 'sketchApproach', actions: edit(actions.value) }, { quiet: true }),
  )
}

function amend(index: number, change: Partial<Noise>): Promise<boolean> {
  return sketch((all) =>
    all.map((action, at) => (at === index ? { ...action, ...change } : action)),
  )
}

function add(): Promise<boolean> {
  return sketch((all) => {
    const last = all.at(-1)
    const distanceCm = last ? Math.max(last.distanceCm - STRIDE_CM, 0) : FIRST_DISTANCE_CM
    return [...all, { ...last, distanceCm }]
  })
}
</script>

<template>
  <EmptyState v-if="actions.length === 0" :title="t('planner.title')" :text="t('planner.intro')">
    <button type="button" class="primary" @click="add"><Plus /> {{ t('planner.add') }}</button>
  </EmptyState>

  <div v-else class="planner">
    <div class="stack">
      <table class="ledger">
        <thead>
          <tr>
            <th class="figure">{{ t('planner.action') }}</th>
            <th>{{ t('planner.distance') }}</th>
            <th v-for="flag in FLAGS" :key="flag">{{ t(`planner.${flag}`) }}</th>
            <th class="figure">{{ t('planner.alarm') }}</th>
            <th class="figure">{{ t('scenario.night-raid.score') }}</th>
            <td />
          </tr>
        </thead>
        <tbody>
          <tr v-for="(action, index) in actions" :key="index">
            <th scope="row" class="figure">{{ index + 1 }}</th>
            <td>
              <NumberField
                :aria-label="
                  t('planner.cell', { column: t('planner.distance'), number: index + 1 })
                "
                :value="action.distanceCm"
                :save="(distanceCm) => amend(index, { distanceCm })"
              />
            </td>
            <td v-for="flag in FLAGS" :key="flag">
              <input
                type="checkbox"
                :aria-label="t('planner.cell', { column: t(`planner.${flag}`), number: index + 1 })"
                :checked="action[flag]"
                @change="amend(index, { [flag]: !action[flag] })"
              />
            </td>
            <td class="figure">
              <b>{{ percent(outlook[index]?.alarm ?? 0) }}</b>
            </td>
            <td class="figure">{{ number(elixirs[index] ?? 0) }}</td>
            <td class="figure">
              <IconButton
                :icon="X"
                :label="t('planner.remove', { number: index + 1 })"
                @click="sketch((all) => all.toSpliced(index, 1))"
              />
            </td>
          </tr>
        </tbody>
      </table>
      <div class="row">
        <button type="button" :disabled="actions.length >= LIMITS.sketchedActions" @click="add">
          <Plus /> {{ t('planner.add') }}
        </button>
        <button type="button" class="quiet" @click="sketch(() => [])">
          {{ t('planner.clear') }}
        </button>
      </div>
    </div>

    <div class="stack charts">
      <h3>{{ t('planner.alarmChart') }}</h3>
      <StepChart
        :title="t('planner.alarmChart')"
        :values="outlook.map(({ alarm }) => alarm)"
        :top="1"
        :format="percent"
      />
      <h3>{{ t('planner.elixirChart') }}</h3>
      <StepChart
        :title="t('planner.elixirChart')"
        :values="elixirs"
        :top="Math.ceil(Math.max(1, ...elixirs))"
        :format="number"
      />
      <p class="small soft">{{ t('planner.note') }}</p>
    </div>
  </div>
</template>

<style scoped>
.planner {
  display: grid;
  grid-template-columns: minmax(0, 4fr) minmax(0, 3fr);
  align-items: start;
  gap: 2rem;
}
.ledger td {
  padding-block: 0.15rem;
}
.charts {
  position: sticky;
  top: 1rem;
}
</style>
