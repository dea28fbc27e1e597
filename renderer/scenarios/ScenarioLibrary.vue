<script setup lang="ts">
import { computed, ref } from 'vue'
import { namesOn, placeOf } from '../../shared/campaign/model/lookup'
import { hasBegun } from '../../shared/campaign/model/state-of-play'
import type { Battle } from '../../shared/campaign/model/schema'
import { scenariosOf } from '../../shared/campaign/scenarios/scenarios'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'
import { useView } from '../stores/view'
import SelectField from '../ui/SelectField.vue'
import ScenarioCard from './ScenarioCard.vue'

const store = useCampaign()
const view = useView()
const { t, tell, text, list } = useWords()

const round = computed(() => store.campaign.rounds.length)
const tables = computed(
  () => store.campaign.rounds.at(-1)?.battles.filter((battle) => !hasBegun(battle)) ?? [],
)
const chosenId = ref<string>()
const battle = computed(
  () => tables.value.find(({ id }) => id === chosenId.value) ?? tables.value[0],
)
const retired = computed(() => store.campaign.scenarios.filter((scenario) => scenario.retired))

function titleOf(each: Battle | undefined): string {
  const sides = each?.sides.map((side) => list(namesOn(store.campaign, side)))
  return each ? `${tell(placeOf(each, round.value))} · ${sides?.join(' – ') ?? ''}` : ''
}
</script>

<template>
  <label v-if="battle" class="check">
    {{ t('library.forTable') }}
    <SelectField
      :value="battle.id"
      :options="tables.map(({ id }) => id)"
      :label="(id) => titleOf(tables.find((each) => each.id === id))"
      @choose="chosenId = $event"
    />
  </label>
  <ul class="plain-list cards">
    <ScenarioCard
      v-for="scenario in scenariosOf(store.campaign)"
      :key="scenario.id"
      :scenario
      :battle
      :round
    />
  </ul>
  <p v-if="retired.length" class="row wrap">
    <span class="tag">{{ t('territory.retired') }}</span>
    <button
      v-for="{ id, name } in retired"
      :key="id"
      type="button"
      class="link"
      @click="view.scenarioId = id"
    >
      {{ text(name) }}
    </button>
  </p>
</template>

<style scoped>
.cards {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(19rem, 1fr));
  gap: 0.9rem;
}
</style>
