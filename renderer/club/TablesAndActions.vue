<script setup lang="ts">
import { computed, ref } from 'vue'
import type { DiceTable } from '../../shared/campaign/model/dice-tables'
import { tablesIn, tablesInUse } from '../../shared/campaign/model/settings'
import { present } from '../../shared/core/result'
import { useWords } from '../../shared/figures/use-words'
import FromRound from '../settings/FromRound.vue'
import { provideRoundSettings } from '../settings/use-round-settings'
import { useCampaign } from '../stores/campaign'
import ChipChoice from '../ui/ChipChoice.vue'
import NewLineField from '../ui/NewLineField.vue'
import ActionList from './ActionList.vue'
import TableEditor from './TableEditor.vue'

const store = useCampaign()
const { t, text } = useWords()
const { fromRound, settings } = provideRoundSettings()

const tables = computed(() => tablesInUse(settings.value))
const chosenId = ref<string>()
const shown = computed(
  () => tables.value.find(({ id }) => id === chosenId.value) ?? tables.value[0],
)

async function add(name: string): Promise<boolean> {
  const table: DiceTable = {
    name,
    of: 'unit',
    dice: 'D6',
    rows: [{ from: 1, name: t('diceTable.newRow') }],
  }
  const isAdded = await store.send({ type: 'setTable', fromRound: fromRound.value, table })
  if (isAdded) chosenId.value = tables.value.find((it) => it.table.name === name)?.id
  return isAdded
}
</script>

<template>
  <FromRound v-model="fromRound" />
  <section class="stack">
    <div class="row ruled">
      <h2>{{ t('diceTable.title') }}</h2>
      <p class="small soft">{{ t('diceTable.intro') }}</p>
    </div>
    <div class="row wrap">
      <ChipChoice
        v-if="shown"
        :model-value="shown.id"
        :aria-label="t('diceTable.which')"
        :options="tables.map(({ id }) => id)"
        :label="(id) => text(present(tablesIn(settings).get(id)).name)"
        @update:model-value="chosenId = $event"
      />
      <NewLineField class="grow new-table" :label="t('diceTable.addTable')" :add />
    </div>
    <TableEditor v-if="shown" :id="shown.id" :key="shown.id" :table="shown.table" :from-round />
  </section>
  <ActionList />
</template>

<style scoped>
.new-table {
  min-width: 22rem;
}
</style>
