<!-- The model or the unit that is held. -->
<script setup lang="ts">
import { Star, Trash2 } from '@lucide/vue'
import { computed } from 'vue'
import { useWords } from '../../shared/figures/use-words'
import type { Party } from '../../shared/table/board'
import { nameOfPiece, terrainAmong } from '../../shared/table/pieces'
import IconButton from '../ui/IconButton.vue'
import NumberField from '../ui/NumberField.vue'
import { promoted, withModel, without, type Grip } from './grips'
import { useBoard } from './use-board'

const props = defineProps<{ grip: Extract<Grip, { party: Party }> }>()
const { board, ruling, held, commit } = useBoard()
const { t, tell } = useWords()

const model = computed(() => board.value[props.grip.party]?.models[props.grip.index])

const shelter = computed(() => {
  const { on, party, index } = props.grip
  if (on !== 'model' || party !== 'defenders' || !ruling.value?.possible) return undefined
  const protection = ruling.value.protections[index]
  const { pieces } = board.value
  const names = terrainAmong(pieces)
    .filter((_, at) => protection?.pieces.includes(at))
    .map((piece) => tell(nameOfPiece(pieces, piece)))
  return t(`cover.because.${protection?.because ?? 'exposed'}`, { pieces: names })
})

async function promote(): Promise<void> {
  await commit(promoted(board.value, props.grip))
  held.value = { ...props.grip, index: 0 }
}
</script>

<template>
  <section v-if="model" class="card stack">
    <div class="row model">
      <label v-for="key in ['base', 'wounds'] as const" :key class="field">
        <span>{{ t(key === 'base' ? 'trait.baseMm' : 'trait.wounds') }}</span>
        <NumberField
          :value="model[key]"
          :save="(value) => commit(withModel(board, grip, { [key]: value }))"
        />
      </label>
      <span class="grow" />
      <IconButton v-if="grip.index > 0" :icon="Star" :label="t('cover.promote')" @click="promote" />
      <IconButton :icon="Trash2" :label="t('board.remove')" @click="commit(without(board, grip))" />
    </div>
    <p v-if="shelter" class="small">{{ shelter }}</p>
  </section>
</template>

<style scoped>
.model {
  align-items: end;
}
</style>
