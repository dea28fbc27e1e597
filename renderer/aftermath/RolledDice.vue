<!-- The dice of a roll, as faces where they have six or fewer pips. -->
<script setup lang="ts">
import type { TableRoll } from '../../shared/campaign/model/aftermath-facts'
import DieFace from '../../shared/figures/DieFace.vue'
import { useWords } from '../../shared/figures/use-words'

defineProps<{ roll: TableRoll }>()
const { signed } = useWords()
</script>

<template>
  <span class="check dice">
    <template v-if="roll.dice.length && roll.dice.every((face) => face <= 6)"
      ><DieFace v-for="(face, at) in roll.dice" :key="at" :face
    /></template>
    <template v-else>{{ roll.total }}</template>
    {{ roll.plus ? signed(roll.plus) : '' }}
  </span>
</template>

<style scoped>
.dice {
  flex: none;
  gap: 0.2rem;
}
</style>
