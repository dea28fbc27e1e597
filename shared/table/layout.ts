import { say, type Message } from '../core/message'
import { boundsOf, type Bounds } from './geometry'
import { nameOfPiece, type Piece } from './pieces'

export const LENGTH_UNITS = ['cm', 'inches'] as const
export type LengthUnit = (typeof LENGTH_UNITS)[number]
export const MILLIMETRES_IN: Record<LengthUnit, number> = { cm: 10, inches: 25.4 }

/** A band across the whole table, from its left edge or its top. */
export interface Zone {
  fromMm: number
  toMm: number
  label: Message
  note?: Message
  /** Where troops deploy. */
  shaded?: boolean
}

/** A table seen from above, in millimetres from its top left corner. */
export interface TableLayout {
  widthMm: number
  depthMm: number
  /** Where its rules measure it in their own unit, whatever the campaign's. */
  unit?: LengthUnit
  /** The way in which one zone follows another. */
  zonesRun: 'across' | 'down'
  zones: Zone[]
  pieces: Piece[]
}

/** A broken rule of placement warns, and does not block. */
export interface Misplacement {
  pieceIds: string[]
  warning: Message
}

export function piecesOutside(area: Bounds, pieces: Piece[], warning: string): Misplacement[] {
  return pieces.flatMap((piece) => {
    const { left, top, right, bottom } = boundsOf(piece.outline)
    if (left >= area.left && right <= area.right && top >= area.top && bottom <= area.bottom) {
      return []
    }
    return [{ pieceIds: [piece.id], warning: say(warning, { piece: nameOfPiece(pieces, piece) }) }]
  })
}

export function piecesOffTheTable({ widthMm, depthMm, pieces }: TableLayout): Misplacement[] {
  return piecesOutside(
    { left: 0, top: 0, right: widthMm, bottom: depthMm },
    pieces,
    'board.offTable',
  )
}
