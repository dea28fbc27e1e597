<!-- Clear shapes over the figure, for the pointer and the Tab key to take hold of. -->
<script setup lang="ts">
import { computed, type SVGAttributes } from 'vue'
import { say } from '../../shared/core/message'
import { useWords } from '../../shared/figures/use-words'
import { PARTIES, type Model, type Party } from '../../shared/table/board'
import {
  along,
  bearing,
  boundsOf,
  centreOf,
  distance,
  edgesOf,
  signedArea,
  toward,
  type Point,
} from '../../shared/table/geometry'
import { nameOfPiece, zonesFirst, type Piece } from '../../shared/table/pieces'
import { pieceAt, type Grip } from './grips'
import { useBoard } from './use-board'

const props = defineProps<{
  /** Millimetres to a pixel. */
  pixel: number
}>()
const emit = defineEmits<{ press: [event: PointerEvent, grip: Grip] }>()
const { board, held, misplaced } = useBoard()
const { t, tell } = useWords()

const chosen = computed(() => pieceAt(board.value, held.value))
const flagged = computed(() => new Set(misplaced.value.flatMap(({ pieceIds }) => pieceIds)))

function handle(grip: Grip): SVGAttributes {
  return {
    class: `grip ${grip.on}`,
    onPointerdown: (event) => {
      event.stopPropagation()
      emit('press', event, grip)
    },
  }
}

function control(grip: Grip, label: string): SVGAttributes {
  const isHeld = JSON.stringify(grip) === JSON.stringify(held.value)
  return {
    ...handle(grip),
    role: 'button',
    tabindex: 0,
    'aria-label': label,
    'aria-pressed': isHeld,
    onFocus: () => (held.value = grip),
  }
}

const spot = ([cx, cy]: Point, pixels: number): SVGAttributes => ({
  cx,
  cy,
  r: pixels * props.pixel,
})

/** A new corner is pulled out of an edge by a grip just outside it, so that a thin wall can be dragged. */
function middlesOf({ outline }: Piece): { index: number; point: Point }[] {
  const outward = (-Math.sign(signedArea(outline)) * Math.PI) / 2
  return edgesOf(outline).flatMap((edge, index) => {
    const point = toward(along(edge, 0.5), bearing(...edge) + outward, 11 * props.pixel)
    return distance(...edge) > 26 * props.pixel ? { index, point } : []
  })
}

function above({ outline }: Piece): Point {
  return [centreOf(outline)[0], boundsOf(outline).top - 30 * props.pixel]
}

function under(models: Model[]): { x: number; y: number } {
  const feet = models.map(({ x, y, base }): Point => [x, y + base / 2])
  return { x: centreOf(feet)[0], y: boundsOf(feet).bottom + 13 * props.pixel }
}

function modelName(party: Party, index: number): string {
  const unit = say(`cover.party.${party}`)
  return index === 0
    ? t('cover.leaderOf', { unit })
    : t('cover.modelOf', { unit, number: index + 1 })
}
</script>

<template>
  <template v-for="piece in zonesFirst(board.pieces)" :key="piece.id">
    <polygon
      v-bind="
        control(
          { on: 'piece', pieceId: piece.id, index: 0 },
          tell(nameOfPiece(board.pieces, piece)),
        )
      "
      :class="{ flagged: flagged.has(piece.id) }"
      :points="piece.outline.join(' ')"
    />
    <template v-if="piece === chosen">
      <circle
        v-for="{ index, point } in middlesOf(piece)"
        :key="`edge-${index}`"
        v-bind="{ ...handle({ on: 'edge', pieceId: piece.id, index }), ...spot(point, 3.5) }"
      />
      <circle
        v-for="(corner, index) in piece.outline"
        :key="index"
        v-bind="{
          ...control(
            { on: 'corner', pieceId: piece.id, index },
            t('board.corner', { number: index + 1 }),
          ),
          ...spot(corner, 4.5),
        }"
      />
      <circle
        v-bind="{
          ...handle({ on: 'turn', pieceId: piece.id, index: 0 }),
          ...spot(above(piece), 7),
        }"
      >
        <title>{{ t('board.turn') }}</title>
      </circle>
    </template>
  </template>
  <template v-for="party in PARTIES" :key="party">
    <template v-if="board[party]">
      <text
        v-bind="{
          ...control({ on: 'squad', party, index: 0 }, t(`cover.party.${party}`)),
          ...under(board[party].models),
        }"
        class="haloed"
      >
        {{ board[party].name ?? t(`cover.party.${party}`) }}
      </text>
      <circle
        v-for="({ x, y, base }, index) in board[party].models"
        :key="index"
        v-bind="{
          ...control({ on: 'model', party, index }, modelName(party, index)),
          ...spot([x, y], base / 2 / pixel + 2),
        }"
      />
    </template>
  </template>
</template>

<style scoped>
.grip {
  outline: none;
  cursor: move;
}
.piece,
.model {
  fill: transparent;
  stroke-linejoin: round;
  stroke-width: 2.5;
}
.flagged {
  stroke: var(--accent);
  stroke-dasharray: 6 4;
  stroke-width: 3.5;
}
:is(.piece, .model):is(:hover, [aria-pressed='true']) {
  stroke: var(--accent);
}
.corner,
.edge,
.turn {
  fill: var(--paper-raised);
  stroke: var(--accent);
  stroke-width: 1.5;
}
.edge {
  cursor: copy;
  stroke-width: 0.8;
}
.turn {
  cursor: alias;
  stroke-dasharray: 8 3;
  stroke-width: 2.5;
}
.corner[aria-pressed='true'] {
  fill: var(--accent);
}
text.squad {
  font-weight: 600;
}
text.squad:is(:hover, [aria-pressed='true']) {
  fill: var(--accent);
  text-decoration: underline;
}
</style>
