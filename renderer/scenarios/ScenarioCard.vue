<script setup lang="ts">
import { Check } from '@lucide/vue'
import { computed } from 'vue'
import { ORDINARY } from '../../shared/campaign/model/custom-scenarios'
import { firstOpenRound } from '../../shared/campaign/model/state-of-play'
import type { Battle } from '../../shared/campaign/model/schema'
import { settingsAt, type PlainSettings } from '../../shared/campaign/model/settings'
import { scalesEveryScenario, worthOf } from '../../shared/campaign/results/scales'
import { attackersRecord, shortcomings } from '../../shared/campaign/rounds/suitability'
import { weightInDraw, type Scenario } from '../../shared/campaign/scenarios/scenarios'
import TableDiagram from '../../shared/figures/table/TableDiagram.vue'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'
import { useView } from '../stores/view'
import NumberField from '../ui/NumberField.vue'
import WarningLine from '../ui/WarningLine.vue'

/** `battle` is the table whose armies it is judged for. */
const props = defineProps<{ scenario: Scenario; battle: Battle | undefined; round: number }>()
const store = useCampaign()
const view = useView()
const { t, tell, percent } = useWords()

const { id } = props.scenario
const fromRound = computed(() => firstOpenRound(store.campaign))
const settings = computed(() => settingsAt(store.campaign, fromRound.value))
const record = computed(() => attackersRecord(store.campaign, props.scenario))
const faults = computed(
  () => props.battle && shortcomings(store.campaign, props.scenario, props.battle, props.round),
)

function change(values: PlainSettings): Promise<boolean> {
  return store.send({ type: 'changeSettings', fromRound: fromRound.value, values })
}

const weigh = (weight: number): Promise<boolean> =>
  change({ scenarioWeights: { ...settings.value.scenarioWeights, [id]: weight } })
const setWorth = (worth: number): Promise<boolean> =>
  change({ scoreWorth: { ...settings.value.scoreWorth, [id]: worth } })
</script>

<template>
  <li class="card" :aria-label="tell(scenario.name)">
    <div class="row">
      <h2 class="grow">{{ tell(scenario.name) }}</h2>
      <button
        v-if="scenario.script && id !== ORDINARY"
        type="button"
        class="link small"
        @click="view.scenarioId = id"
      >
        {{ t('library.edit') }}
      </button>
    </div>
    <p v-if="scenario.nameOnly" class="small soft">{{ t('library.nameOnlyText') }}</p>
    <TableDiagram
      v-else
      :layout="scenario.emptyTable(settings)"
      :unit="store.campaign.lengthUnit"
    />
    <p class="small grow briefing">{{ tell(scenario.briefing) }}</p>
    <p v-if="record.fought" class="small">
      <b>{{
        t('library.record', {
          won: record.won,
          count: record.fought,
          share: percent(record.won / record.fought),
        })
      }}</b>
    </p>
    <WarningLine v-for="(fault, at) in faults" :key="at">{{ tell(fault) }}</WarningLine>
    <p v-if="faults?.length === 0 && !scenario.nameOnly" class="small row">
      <Check /> {{ t('library.suits') }}
    </p>
    <label
      v-if="scenario.pointWorth !== undefined && scalesEveryScenario(settings)"
      class="check small"
    >
      {{ t('scale.worth') }}
      <NumberField :value="worthOf(settings, scenario)" :save="setWorth" />
    </label>
    <div class="row">
      <label class="check small grow">
        {{ t('library.weight') }}
        <NumberField :value="weightInDraw(settings, id)" :save="weigh" />
      </label>
      <button
        v-if="battle"
        type="button"
        :aria-pressed="battle.scenario === id"
        @click="store.send({ type: 'chooseScenario', battleId: battle.id, scenario: id })"
      >
        {{ t('library.playAt', { table: battle.table }) }}
      </button>
    </div>
  </li>
</template>

<style scoped>
.card {
  display: flex;
  flex-direction: column;
  gap: 0.35rem;
  min-width: 0;
  padding: 0.7rem 0.9rem;
}
svg.diagram {
  height: 11.5rem;
}
.briefing {
  max-height: 6.8em;
  overflow: hidden;
}
.card input.number {
  width: 2.8rem;
}
</style>
