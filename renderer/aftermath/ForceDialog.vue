<!-- Which units of each list take the field in one game. -->
<script setup lang="ts">
import { placeOf } from '../../shared/campaign/model/lookup'
import type { Battle } from '../../shared/campaign/model/schema'
import { useWords } from '../../shared/figures/use-words'
import ModalDialog from '../ui/ModalDialog.vue'
import ForcePicker from './ForcePicker.vue'

defineProps<{ battle: Battle; round: number }>()
defineEmits<{ close: [] }>()
const { t } = useWords()
</script>

<template>
  <ModalDialog
    wide
    :title="t('force.title', { place: placeOf(battle, round) })"
    @close="$emit('close')"
  >
    <div class="halves">
      <div v-for="(side, at) in battle.sides" :key="at" class="stack">
        <ForcePicker v-for="seat in side.seats" :key="seat.playerId" :battle :round :side :seat />
      </div>
    </div>
  </ModalDialog>
</template>
