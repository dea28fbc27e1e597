<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { isAtTheDesk, isSettled } from '../../shared/campaign/model/state-of-play'
import type { Battle } from '../../shared/campaign/model/schema'
import { useWords } from '../../shared/figures/use-words'
import { useView } from '../stores/view'

defineProps<{ battle: Battle }>()
const view = useView()
const { t } = useWords()
</script>

<template>
  <button
    v-if="battle.desk || !isSettled(battle)"
    type="button"
    class="quiet"
    @click="view.showBattle(battle.id)"
  >
    <Dices />
    {{ t(isAtTheDesk(battle) ? 'desk.resume' : battle.desk ? 'desk.read' : 'desk.referee') }}
  </button>
</template>
