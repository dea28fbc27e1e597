<script setup lang="ts">
import { Dices, Printer } from '@lucide/vue'
import { computed } from 'vue'
import { namesOn, placedBattles } from '../../shared/campaign/model/lookup'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'
import { useView } from '../stores/view'
import ScreenFrame from '../ui/ScreenFrame.vue'
import SelectField from '../ui/SelectField.vue'
import BoardView from './BoardView.vue'

const store = useCampaign()
const view = useView()
const { t, tell, text } = useWords()

const battles = computed(
  () => new Map(placedBattles(store.campaign).map((it) => [it.battle.id, it])),
)
const placed = computed(() => battles.value.get(view.board))
const scenario = computed(() => store.campaign.scenarios.find(({ id }) => id === view.board))

function backToScenario(): void {
  view.scenarioId = view.board
  view.scenarios = 'library'
  view.screen = 'scenarios'
}

function titleOf(id: string): string {
  const found = battles.value.get(id)
  if (!found) return id && scenario.value ? text(scenario.value.name) : t('board.free')
  const sides = found.battle.sides.map((side) => namesOn(store.campaign, side).join(', '))
  return `${tell(found.place)} · ${sides.join(' – ')}`
}
</script>

<template>
  <ScreenFrame :title="t('screen.board')" fixed>
    <template #actions>
      <SelectField
        :aria-label="t('board.which')"
        :value="placed?.battle.id ?? scenario?.id ?? ''"
        :options="['', ...(scenario ? [scenario.id] : []), ...[...battles.keys()].reverse()]"
        :label="titleOf"
        @choose="view.board = $event"
      />
      <button v-if="scenario" type="button" class="primary" @click="backToScenario">
        {{ t('action.done') }}
      </button>
      <button v-if="placed" type="button" @click="view.showBattle(placed.battle.id)">
        <Dices /> {{ t('board.toDesk') }}
      </button>
      <button
        v-if="!scenario && store.campaign.ruleSets.includes('cover')"
        type="button"
        @click="view.showSheets('cover')"
      >
        <Printer /> {{ t('board.guide') }}
      </button>
    </template>
    <BoardView :key="view.board" :placed :scenario />
  </ScreenFrame>
</template>

<style scoped>
select {
  max-width: 22rem;
}
</style>
