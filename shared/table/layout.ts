import type { Message } from '../core/message'

export type Point = [x: number, y: number]

export const PIECE_KINDS = ['wood', 'hill', 'village', 'marsh'] as const
export type PieceKind = (typeof PIECE_KINDS)[number]

export interface Piece {
  kind: PieceKind
  outline: Point[]
}

/** A band across the whole table, from its left edge or its top. */
export interface Zone {
  fromCm: number
  toCm: number
  label: Message
  note?: Message
  /** Where troops deploy. */
  shaded?: boolean
}

/** A table seen from above, in centimetres from its top left corner. */
export interface TableLayout {
  widthCm: number
  depthCm: number
  /** The way in which one zone follows another. */
  zonesRun: 'across' | 'down'
  zones: Zone[]
  pieces: Piece[]
}
