<script setup lang="ts">
import { useWords } from '../../../shared/figures/use-words'
import { terrainByLot } from '../../../shared/rules/encounter/layout'
import DeskDiagram from '../DeskDiagram.vue'
import { useDesk } from '../use-desk'

defineProps<{ atRandom: boolean; link?: string }>()
const { refereed, pieces: laidOut, organizer } = useDesk()
const { t } = useWords()

const pieces = terrainByLot(refereed.value.field)

function draw(): void {
  organizer?.changeBoard({ kind: 'layOut', pieces })
}
</script>

<template>
  <DeskDiagram :drawn="atRandom ? pieces : []" :link low>
    <button v-if="organizer && (!atRandom || laidOut)" type="button" class="link" @click="draw">
      {{ t('encounter.drawTerrain') }}
    </button>
  </DeskDiagram>
</template>
