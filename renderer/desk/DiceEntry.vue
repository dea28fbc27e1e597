<!-- Dice typed from the table, shown in the hands that threw them. -->
<script setup lang="ts">
import { computed } from 'vue'
import { throwsSoFar } from '../../shared/dice/resolve'
import type { Roll } from '../../shared/dice/roll'
import DieFace from '../../shared/figures/DieFace.vue'
import { useWords } from '../../shared/figures/use-words'
import { typedDice } from '../ui/typed-dice'
import { useDesk } from './use-desk'

const dice = defineModel<number[]>({ required: true })
const props = defineProps<{ roll: Roll<unknown> }>()
const { thrower } = useDesk()
const { t } = useWords()

const firstWrong = computed(() => dice.value.findIndex((face) => face < 1 || face > 6))
const throws = computed(() =>
  throwsSoFar(
    props.roll,
    firstWrong.value < 0 ? dice.value : dice.value.slice(0, firstWrong.value),
  ),
)

function read({ target }: Event): void {
  if (!(target instanceof HTMLInputElement)) return
  const typed = typedDice(target.value)
  target.value = typed.join('')
  dice.value = typed
}
</script>

<template>
  <div class="entry">
    <div class="pools" :class="{ many: throws.length > 6 }">
      <div
        v-for="({ by, dice: count, faces, reading, value }, index) in throws"
        :key="index"
        class="row wrap"
      >
        <b>{{ thrower(by) }}</b>
        <span class="faces"
          ><DieFace v-for="die in count" :key="die" :face="faces[die - 1]"
        /></span>
        <span v-if="reading.kind === 'hits'" class="small soft">
          {{ t('dice.hits', { count: value, target: reading.target }) }}
        </span>
      </div>
    </div>
    <label class="field">
      <span>{{ t('dice.type') }}</span>
      <input
        class="dice-field"
        inputmode="numeric"
        :value="dice.join('')"
        :aria-invalid="firstWrong >= 0"
        @input="read"
      />
    </label>
  </div>
</template>

<style scoped>
.entry {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 10.5rem;
  align-items: end;
  gap: 0.4rem 1rem;
  padding-top: 0.45rem;
  border-top: 1px solid var(--line);
}
.row {
  gap: 0.1rem 0.5rem;
  padding-block: 0.15rem;
}
.faces {
  display: inline-flex;
  flex-wrap: wrap;
  gap: 2px;
  font-size: 1.3rem;
}
.dice-field {
  width: 100%;
  letter-spacing: 0.12em;
}

/* A roll for each unit: two columns of small dice, read downwards. */
.entry:has(.many) {
  grid-template-columns: minmax(0, 1fr);
}
.many {
  columns: 2;
  font-size: 0.87rem;
}
.many .row {
  flex-wrap: nowrap;
  padding-block: 1px;
}
.many b {
  flex: 1;
  overflow: hidden;
  font-weight: 400;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.many .faces {
  flex: none;
  font-size: 1rem;
}
@media (max-width: 44rem) {
  .entry {
    grid-template-columns: minmax(0, 1fr);
  }
  .many {
    columns: 1;
  }
}
</style>
