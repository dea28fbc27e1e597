<script setup lang="ts">
import { ref } from 'vue'
import type { Player } from '../../shared/campaign/model/schema'
import { toggled } from '../../shared/core/lists'
import { bySide, opposite, SIDES, type Pair, type SideIndex } from '../../shared/core/pair'
import PlayerNames from '../../shared/figures/PlayerNames.vue'
import { useWords } from '../../shared/figures/use-words'
import ModalDialog from '../ui/ModalDialog.vue'

const props = defineProps<{
  players: Player[]
  seated?: Pair<string[]>
  /** Where a player is now. */
  placeOf?: (id: string) => string
  /** Whether the players keep their other tables, at first. */
  keeping?: boolean
}>()
defineEmits<{ close: []; seat: [sides: Pair<string[]>, keep: boolean] }>()
const { t } = useWords()

const keep = ref(props.keeping)
const sides = ref(bySide((side) => props.seated?.[side] ?? []))

function toggle(side: SideIndex, id: string): void {
  sides.value[side] = toggled(sides.value[side], id)
  sides.value[opposite(side)] = sides.value[opposite(side)].filter((other) => other !== id)
}
</script>

<template>
  <ModalDialog
    wide
    :title="t('seating.title')"
    @close="$emit('close')"
    @submit="$emit('seat', sides, keep)"
  >
    <p class="soft">{{ t('seating.text') }}</p>
    <div class="halves">
      <fieldset v-for="side in SIDES" :key="side">
        <legend class="caps">{{ t(side === 0 ? 'seating.first' : 'seating.second') }}</legend>
        <label v-for="player in players" :key="player.id" class="row player">
          <input
            type="checkbox"
            :checked="sides[side].includes(player.id)"
            @change="toggle(side, player.id)"
          />
          <PlayerNames class="grow" :players="[player]" />
          <span class="small soft">{{ placeOf?.(player.id) }}</span>
        </label>
      </fieldset>
    </div>
    <template #actions>
      <label v-if="placeOf" class="check grow"
        ><input v-model="keep" type="checkbox" /> {{ t('seating.keep') }}</label
      >
      <button type="button" @click="$emit('close')">{{ t('action.cancel') }}</button>
      <button class="primary" :disabled="sides.some((ids) => ids.length === 0)">
        {{ t('seating.submit') }}
      </button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.player {
  padding-block: 0.15rem;
  border-bottom: 1px solid var(--line);
}
</style>
