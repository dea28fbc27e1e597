<!-- Asks what each quality is that a list states and the morale tables do not know. -->
<script setup lang="ts">
import { computed, watch } from 'vue'
import { firstOpenRound } from '../../shared/campaign/model/state-of-play'
import { settingsAt } from '../../shared/campaign/model/settings'
import { useWords } from '../../shared/figures/use-words'
import type { ArmyList, ListedUnit } from '../../shared/rosters/roster'
import { qualitiesOfVeterans, unknownQualities } from '../../shared/rules/morale/stated-qualities'
import { qualityOf } from '../../shared/rules/morale/tables'
import { useCampaign } from '../stores/campaign'
import SelectField from '../ui/SelectField.vue'
import { nameOfLine } from '../../shared/figures/morale/morale-words'

const answers = defineModel<Record<string, string>>()
const props = defineProps<{ list: ArmyList; veterans?: ListedUnit[] }>()
const store = useCampaign()
const words = useWords()

const tables = computed(
  () => settingsAt(store.campaign, firstOpenRound(store.campaign)).moraleTables,
)
const unknown = computed(() => unknownQualities(props.list, tables.value))

watch(
  () => props.veterans,
  (veterans = []) => {
    answers.value = { ...qualitiesOfVeterans(props.list, veterans, tables.value), ...answers.value }
  },
  { immediate: true },
)
</script>

<template>
  <label v-for="word in unknown" :key="word" class="check small">
    <span>{{ words.t('import.whichQuality', { word }) }}</span>
    <SelectField
      required
      :value="answers?.[word] ?? ''"
      :options="['', ...tables.qualities.map(({ id }) => id)]"
      :label="(id) => (id ? nameOfLine('qualities', qualityOf(tables, id), words) : '')"
      @choose="answers = { ...answers, [word]: $event }"
    />
  </label>
</template>
