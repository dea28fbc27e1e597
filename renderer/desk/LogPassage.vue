<!-- One step as it is read out: its dice, and what came of them. -->
<script setup lang="ts">
import type { Passage } from '../../shared/battle/battle'
import DieFace from '../../shared/figures/DieFace.vue'
import { useWords } from '../../shared/figures/use-words'
import { useDesk } from './use-desk'

/** A step that tells of more things than this reads better as a list. */
const LONGEST_PARAGRAPH = 6

defineProps<Passage>()
const { thrower } = useDesk()
const { tell } = useWords()
</script>

<template>
  <div>
    <p class="small soft throws">
      <span v-for="({ by, faces }, at) in throws" :key="at">
        {{ thrower(by) }} <DieFace v-for="(face, die) in faces" :key="die" :face />
      </span>
    </p>
    <p class="told">{{ told.map(tell).join(told.length > LONGEST_PARAGRAPH ? '\n' : ' ') }}</p>
  </div>
</template>

<style scoped>
.told {
  white-space: pre-line;
}
.throws {
  display: flex;
  flex-wrap: wrap;
  gap: 0.1rem 0.8rem;
}
.die {
  margin-right: 2px;
  font-size: 1.1em;
}
</style>
