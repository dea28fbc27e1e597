<script setup lang="ts">
import { computed } from 'vue'
import PieceLegend from '../../shared/figures/table/PieceLegend.vue'
import { useWords } from '../../shared/figures/use-words'
import { nameOfPiece } from '../../shared/table/pieces'
import { useCampaign } from '../stores/campaign'
import WarningLine from '../ui/WarningLine.vue'
import { pieceAt } from './grips'
import LayoutLibrary from './LayoutLibrary.vue'
import PieceCard from './PieceCard.vue'
import TableMeasures from './TableMeasures.vue'
import { useBoard } from './use-board'

const MOST_WARNINGS = 5

const store = useCampaign()
const { board, held, misplaced, lesson } = useBoard()
const { t, tell } = useWords()

const chosen = computed(() => pieceAt(board.value, held.value))
</script>

<template>
  <PieceCard v-if="chosen" :key="chosen.id" :piece="chosen" />
  <WarningLine
    v-for="({ warning }, at) in misplaced.slice(0, MOST_WARNINGS)"
    :key="at"
    class="small"
  >
    {{ tell(warning) }}
  </WarningLine>
  <p v-if="board.pieces.length === 0" class="soft">{{ t('board.empty') }}</p>
  <PieceLegend v-slot="{ piece }" :pieces="board.pieces" :unit="store.campaign.lengthUnit">
    <span>
      <button
        type="button"
        class="link"
        @click="held = { on: 'piece', pieceId: piece.id, index: 0 }"
      >
        {{ tell(nameOfPiece(board.pieces, piece)) }}
      </button>
    </span>
  </PieceLegend>
  <template v-if="!lesson">
    <TableMeasures />
    <LayoutLibrary />
  </template>
</template>
