<!-- A table's menu: the results that are not two scores, then the lines in its slot. -->
<script setup lang="ts">
import { Ellipsis } from '@lucide/vue'
import { computed } from 'vue'
import { namesOn } from '../../shared/campaign/model/lookup'
import type { Battle, BattleResult } from '../../shared/campaign/model/schema'
import { describeResult } from '../../shared/campaign/results/result-words'
import { scenarioOf } from '../../shared/campaign/scenarios/scenarios'
import { toggled } from '../../shared/core/lists'
import { SIDES, type SideIndex } from '../../shared/core/pair'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'
import PopMenu from '../ui/PopMenu.vue'

const RESULTS: BattleResult[] = [
  { kind: 'winner', winner: 0 },
  { kind: 'winner', winner: 1 },
  { kind: 'winner', winner: null },
  { kind: 'forfeit', by: 0 },
  { kind: 'forfeit', by: 1 },
  { kind: 'double-forfeit' },
  { kind: 'postponed' },
]

const props = defineProps<{ battle: Battle }>()
const store = useCampaign()
const { t, tell } = useWords()

/** Only forces that meet on the map can be too unequal for a game. */
const results = computed((): BattleResult[] => [
  ...RESULTS,
  ...(props.battle.sides[0].forces ? SIDES : []).map((winner) => ({
    kind: 'winner' as const,
    winner,
    walkover: true,
  })),
])

const scored = computed(() => {
  const { result, scenario } = props.battle
  return result?.kind === 'scores' && scenarioOf(store.campaign, scenario).canRout
    ? result
    : undefined
})

function enter(result: BattleResult): void {
  void store.send({ type: 'recordResult', battleId: props.battle.id, result })
}

function toggleRout(side: SideIndex): void {
  if (scored.value) enter({ ...scored.value, routed: toggled(scored.value.routed ?? [], side) })
}
</script>

<template>
  <PopMenu :label="t('entry.other', { table: battle.table })">
    <template #trigger><Ellipsis /></template>
    <button
      v-for="(result, index) in results"
      :key="index"
      type="button"
      class="line"
      @click="enter(result)"
    >
      {{ tell(describeResult(store.campaign, battle, result)) }}
    </button>
    <button
      v-for="side in scored ? SIDES : []"
      :key="`rout-${side}`"
      type="button"
      class="line"
      :aria-pressed="scored?.routed?.includes(side) ?? false"
      @click="toggleRout(side)"
    >
      {{ t('entry.routed', { names: namesOn(store.campaign, battle.sides[side]) }) }}
    </button>
    <button
      v-if="battle.result"
      type="button"
      class="line"
      @click="store.send({ type: 'clearResult', battleId: battle.id })"
    >
      <b>{{ t('entry.clear') }}</b>
    </button>
    <hr />
    <slot />
  </PopMenu>
</template>
