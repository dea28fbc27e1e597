<script setup lang="ts">
import { Star } from '@lucide/vue'
import { computed } from 'vue'
import type { SideIndex } from '../../../shared/core/pair'
import { nameOfLine } from '../../../shared/figures/morale/morale-words'
import StrengthTrack from '../../../shared/figures/morale/StrengthTrack.vue'
import PlayerNames from '../../../shared/figures/PlayerNames.vue'
import { useWords } from '../../../shared/figures/use-words'
import { branchesOf, treeOf } from '../../../shared/rosters/order-of-battle'
import { isInPlay, strengthLeft } from '../../../shared/rules/field'
import { bearingOf, pointsLeft, type MoraleUnit } from '../../../shared/rules/morale/state'
import { qualityOf } from '../../../shared/rules/morale/tables'
import { useDesk } from '../use-desk'
import ShareLost from './ShareLost.vue'
import { useMorale } from './use-morale'

const props = defineProps<{ side: SideIndex; chosenId: string | undefined }>()
defineEmits<{ choose: [unitId: string]; cross: [unitId: string, lost: number] }>()
const { players, refereed } = useDesk()
const { morale, tables } = useMorale()
const words = useWords()
const { t, tell } = words

const field = computed(() => refereed.value.field)
const force = computed(() => field.value.forces[props.side])
const tree = computed(() => treeOf(force.value))

function summaryOf(unit: MoraleUnit): string {
  const quality = nameOfLine('qualities', qualityOf(tables, unit.traits.quality), words)
  return `${quality} · ${t(`choice.formation.${bearingOf(morale.value, unit).formation}`)}`
}
</script>

<template>
  <section class="column" :aria-label="`${t('order.title')} · ${words.list(force.names)}`">
    <template v-for="branch in branchesOf(tree)" :key="branch.echelon?.id">
      <div :class="['row', 'command', `depth-${branch.depth}`]">
        <h3 v-if="branch.echelon" class="grow clip">{{ branch.echelon.name }}</h3>
        <PlayerNames v-else class="grow" :players="players[side]" />
        <ShareLost :branch />
      </div>
      <div v-for="leader in branch.leaders" :key="leader.id" class="row unit">
        <button
          type="button"
          class="line small"
          :disabled="!isInPlay(field, leader)"
          :aria-current="leader.id === chosenId || undefined"
          @click="$emit('choose', leader.id)"
        >
          <Star class="soft" />
          <span class="grow clip name">{{ leader.shortName ?? leader.name }}</span>
          {{
            t('morale.pointsLeft', {
              left: pointsLeft(morale, leader),
              points: leader.traits.activationPoints,
            })
          }}
        </button>
      </div>
      <div v-for="unit in branch.troops" :key="unit.id" class="row unit">
        <button
          type="button"
          class="line troop"
          :disabled="!isInPlay(field, unit)"
          :aria-current="unit.id === chosenId || undefined"
          :title="unit.name"
          @click="$emit('choose', unit.id)"
        >
          <span class="clip name">{{ unit.shortName ?? unit.name }}</span>
          <span class="marks">
            <span v-for="(mark, at) in refereed.marksOn(unit)" :key="at" class="tag accent">
              {{ tell(mark) }}
            </span>
            <span class="soft">{{ summaryOf(unit) }}</span>
          </span>
        </button>
        <StrengthTrack
          :name="unit.name"
          :quality="qualityOf(tables, unit.traits.quality)"
          :full="unit.fullStrength"
          :left="strengthLeft(field, unit)"
          :crossable="field.turn > 0 && !field.waiting.includes(unit.id)"
          @cross="$emit('cross', unit.id, $event)"
        />
      </div>
    </template>
  </section>
</template>

<style scoped>
.column {
  padding-bottom: 1rem;
  overflow-y: auto;
}
.command {
  padding: 0.1rem 0.4rem;
  background: var(--tint);
}
.command h3 {
  font-size: 0.95rem;
}
.depth-0 {
  position: sticky;
  top: 0;
  z-index: 1;
  padding-block: 0.3rem;
  border-bottom: 1px solid var(--line-strong);
  background: var(--paper-sunk);
}
.depth-1 {
  border-top: 1px solid var(--line-strong);
}
.depth-2 {
  padding-left: 1.1rem;
}
.unit {
  gap: 0.2rem;
  border-bottom: 1px solid var(--line);
}
.unit button.line {
  flex: 1;
  gap: 0.3rem;
  min-height: 1.4rem;
  padding: 0 0.4rem;
  border-radius: 0;
  outline-offset: -2px;
}
.unit button.troop {
  display: grid;
  flex: 0 0 45%;
  grid-template-columns: minmax(0, 1fr);
  gap: 0;
  padding-block: 0.15rem;
  line-height: 1.15;
}
button:disabled .name {
  text-decoration: line-through;
}
.marks {
  display: flex;
  flex-wrap: wrap;
  gap: 0 0.25rem;
  font-size: 0.78rem;
}
.marks .tag {
  padding: 0 0.25em;
  font-size: 0.68rem;
}
.unit > svg {
  flex: none;
  max-width: 54%;
  font-size: 1.1rem;
}
@media (max-width: 44rem) {
  .unit {
    flex-wrap: wrap;
    padding-bottom: 0.3rem;
  }
  .unit button.line {
    flex-basis: 100%;
    min-height: 2.5rem;
  }
  .unit > svg {
    max-width: 100%;
    font-size: 1.7rem;
  }
}
</style>
