<!-- Over the pieces: both units, and a clear line to each model that has one. -->
<script setup lang="ts">
import type { Ruling } from '../../rules/cover/attack'
import { PARTIES, type Board, type Party } from '../../table/board'
import ModelBase from './ModelBase.vue'

const props = defineProps<{ board: Board; ruling: Ruling | undefined }>()

function isOut(party: Party, index: number): boolean {
  const inPlay = party === 'attackers' ? props.ruling?.shooters : props.ruling?.visible
  return inPlay !== undefined && !inPlay.includes(index)
}
</script>

<template>
  <path
    v-for="(line, index) in ruling?.lines"
    :key="index"
    class="sight"
    :d="`M${line.join(' ')}`"
  />
  <template v-for="party in PARTIES" :key="party">
    <ModelBase
      v-for="(model, index) in board[party]?.models"
      :key="index"
      :model
      :party
      :leader="index === 0"
      :out="isOut(party, index)"
      :sheltered="party === 'defenders' && ruling?.protected.includes(index)"
    />
  </template>
</template>
