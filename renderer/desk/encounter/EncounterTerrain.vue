<script setup lang="ts">
import { useWords } from '../../../shared/figures/use-words'
import { randomTerrain } from '../../../shared/rules/encounter/layout'
import { useCampaign } from '../../stores/campaign'
import DeskDiagram from '../DeskDiagram.vue'
import { useDesk } from '../use-desk'

defineProps<{ atRandom: boolean; link?: string }>()
const store = useCampaign()
const { placed, desk } = useDesk()
const { t } = useWords()

const pieces = randomTerrain(desk.value.seed)

function draw(): void {
  const change = { kind: 'layOut', pieces } as const
  void store.send({ type: 'changeBoard', battleId: placed.value.battle.id, change })
}
</script>

<template>
  <DeskDiagram :drawn="atRandom ? pieces : []" :link low>
    <button v-if="!atRandom || placed.battle.board" type="button" class="link" @click="draw">
      {{ t('encounter.drawTerrain') }}
    </button>
  </DeskDiagram>
</template>
