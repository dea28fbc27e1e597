<script setup lang="ts">
import { boundsOf } from '../../table/geometry'
import type { LengthUnit } from '../../table/layout'
import { isTall, isZone, nameOfPiece, type Piece } from '../../table/pieces'
import { useWords } from '../use-words'
import { lengthIn } from './table-words'
import TerrainPiece from './TerrainPiece.vue'

const props = defineProps<{ pieces: Piece[]; unit: LengthUnit }>()
const words = useWords()
const { t, tell } = words

// prettier-ignore
const SWATCH: Piece['outline'] = [[1, 1], [23, 1], [23, 13], [1, 13]]

/** How large a zone is, and how far from the left and top edges. */
function measuresOf({ outline }: Piece): string {
  const { left, top, right, bottom } = boundsOf(outline)
  const length = (mm: number): string => lengthIn(props.unit, mm, words)
  return t('board.zoneMeasures', {
    width: length(right - left),
    depth: length(bottom - top),
    left: length(left),
    top: length(top),
  })
}

function summaryOf(piece: Piece): string {
  if (isZone(piece)) return measuresOf(piece)
  return [
    t(isTall(piece) ? 'board.tall' : 'board.low', { mm: piece.heightMm }),
    t(`board.cover.${piece.cover}`),
    ...(piece.difficult ? [t('board.difficult')] : []),
  ].join(' · ')
}
</script>

<template>
  <ul class="legend">
    <li v-for="piece in pieces" :key="piece.id">
      <svg class="diagram" viewBox="0 0 24 14" aria-hidden="true">
        <TerrainPiece :piece="{ ...piece, outline: SWATCH }" :letter="9.4" />
      </svg>
      <slot :piece>
        <b>{{ tell(nameOfPiece(pieces, piece)) }}</b>
      </slot>
      <span class="summary">{{ summaryOf(piece) }}</span>
    </li>
  </ul>
</template>
