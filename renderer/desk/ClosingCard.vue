<!-- The end: the scores as counted, which the referee may amend before signing them. -->
<script setup lang="ts">
import { computed, ref } from 'vue'
import type { PlacedBattle } from '../../shared/campaign/model/lookup'
import { marksUnits } from '../../shared/campaign/model/parts-in-use'
import { settingsAt } from '../../shared/campaign/model/settings'
import { describeVerdict } from '../../shared/campaign/results/result-words'
import { SIDES, type Pair } from '../../shared/core/pair'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'
import { useView } from '../stores/view'
import NumberField from '../ui/NumberField.vue'
import StepCard from './StepCard.vue'
import { useDesk } from './use-desk'

const props = defineProps<{ placed: PlacedBattle }>()
const store = useCampaign()
const view = useView()
const { refereed } = useDesk()
const { t, tell, list } = useWords()

const { tally, field, signedScores } = refereed.value
const scores = ref<Pair<number>>([...(signedScores ?? tally.scores)])
const isQuick = store.campaign.quickBattles.includes(props.placed.battle)
const hasAftermath = !isQuick && marksUnits(settingsAt(store.campaign, props.placed.number))

const verdict = computed(() => {
  const { battle, number } = props.placed
  const result = { kind: 'scores' as const, scores: scores.value, routed: tally.routed }
  const judged = signedScores ? battle : { ...battle, result }
  const message = describeVerdict(store.campaign, judged, number)
  return message && tell(message)
})
</script>

<template>
  <section v-if="signedScores" class="card stack">
    <h2>{{ verdict ?? t('desk.over') }}</h2>
    <p v-if="verdict">{{ t(isQuick ? 'desk.closedQuick' : 'desk.closed') }}</p>
    <div class="row">
      <button type="button" @click="view.desk = undefined">{{ t('desk.allTables') }}</button>
      <button
        v-if="hasAftermath"
        type="button"
        @click="view.showAftermath(placed.number, placed.battle.id)"
      >
        {{ t('aftermath.title') }}
      </button>
      <button v-if="!isQuick" type="button" class="primary" @click="view.showStandings('table')">
        {{ t('overview.allStandings') }}
      </button>
    </div>
  </section>

  <StepCard
    v-else
    :title="t('desk.over')"
    :move="{ step: 'battle.close', input: { scores } }"
    :submit="t('desk.sign')"
  >
    <p v-if="tally.ending">{{ tell(tally.ending) }}</p>
    <label v-for="side in SIDES" :key="side" class="row">
      <NumberField
        v-model="scores[side]"
        :aria-label="t('entry.scoreOf', { names: field.forces[side].names })"
      />
      <span>
        <b>{{ list(field.forces[side].names) }}</b>
        <span class="soft"> – {{ tell(tally.reckoning[side]) }}</span>
      </span>
    </label>
    <h3>{{ verdict }}</h3>
  </StepCard>
</template>
