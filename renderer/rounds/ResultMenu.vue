<!-- The results that are not two scores. -->
<script setup lang="ts">
import { Ellipsis } from '@lucide/vue'
import { describeResult } from '../../shared/campaign/standings/verdict'
import type { Battle, BattleResult } from '../../shared/campaign/schema'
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

defineProps<{ battle: Battle }>()
const store = useCampaign()
const { t, tell } = useWords()
</script>

<template>
  <PopMenu :label="t('entry.other', { table: battle.table })">
    <template #trigger><Ellipsis /></template>
    <button
      v-for="(result, index) in RESULTS"
      :key="index"
      type="button"
      class="line"
      @click="store.send({ type: 'recordResult', battleId: battle.id, result })"
    >
      {{ tell(describeResult(store.campaign, battle, result)) }}
    </button>
    <button
      v-if="battle.result"
      type="button"
      class="line"
      @click="store.send({ type: 'clearResult', battleId: battle.id })"
    >
      <b>{{ t('entry.clear') }}</b>
    </button>
  </PopMenu>
</template>
