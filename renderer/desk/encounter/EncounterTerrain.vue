<script setup lang="ts">
import { useWords } from '../../../shared/figures/use-words'
import { randomTerrain } from '../../../shared/rules/encounter/layout'
import DeskDiagram from '../DeskDiagram.vue'
import { useDesk } from '../use-desk'

defineProps<{ atRandom: boolean; link?: string }>()
const { placed, desk, changeBoard } = useDesk()
const { t } = useWords()

const pieces = randomTerrain(desk.value.seed)

function draw(): void {
  changeBoard({ kind: 'layOut', pieces })
}
</script>

<template>
  <DeskDiagram :drawn="atRandom ? pieces : []" :link low>
    <button v-if="!atRandom || placed.battle.board" type="button" class="link" @click="draw">
      {{ t('encounter.drawTerrain') }}
    </button>
  </DeskDiagram>
</template>
