/** What can be taken hold of on the board, and the change that each gesture makes of it. */
import {
  movedModel,
  snapped,
  type Board,
  type BoardChange,
  type Model,
  type Party,
} from '../../shared/table/board'
import { along, bearing, centreOf, edgesOf, minus, plus, turned } from '../../shared/table/geometry'
import type { Point } from '../../shared/table/geometry'
import { rounded } from '../../shared/table/outline'
import { reshaped, type Piece } from '../../shared/table/pieces'

/** `index` counts corners, the edges that follow them, or models. */
export type Grip =
  | { on: 'piece' | 'turn' | 'corner' | 'edge'; pieceId: string; index: number }
  | { on: 'squad' | 'model'; party: Party; index: number }

export function pieceAt(board: Board, grip: Grip | undefined): Piece | undefined {
  return board.pieces.find(({ id }) => grip && 'pieceId' in grip && id === grip.pieceId)
}

interface Gesture {
  piece?(piece: Piece): Piece
  models?(models: Model[]): Model[]
}

function changeOf(board: Board, grip: Grip, gesture: Gesture): BoardChange | undefined {
  if ('pieceId' in grip) {
    const held = pieceAt(board, grip)
    const piece = held && gesture.piece?.(held)
    return piece && { kind: 'putPiece', piece }
  }
  const { party } = grip
  const models = board[party] && gesture.models?.(board[party].models)
  if (models?.length === 0) return { kind: 'removeSquad', party }
  return models && { kind: 'putSquad', party, squad: { ...board[party], models } }
}

function turnedPiece(piece: Piece, angle: number): Piece {
  const centre = centreOf(piece.outline)
  return reshaped(piece, (corner) => turned(corner, centre, angle))
}

function withCornerAfter(piece: Piece, index: number, by: Point): Piece {
  const outline = edgesOf(piece.outline).flatMap((edge, at) =>
    at === index ? [edge[0], rounded(plus(along(edge, 0.5), by))] : [edge[0]],
  )
  return { ...piece, outline }
}

/** A single base that comes within `snapMm` of a piece is put in contact with it. */
export function dragged(
  board: Board,
  grip: Grip,
  from: Point,
  by: Point,
  snapMm: number,
): BoardChange | undefined {
  return changeOf(board, grip, {
    piece(piece) {
      if (grip.on === 'edge') return withCornerAfter(piece, grip.index, by)
      if (grip.on === 'turn') {
        const centre = centreOf(piece.outline)
        return turnedPiece(piece, bearing(centre, plus(from, by)) - bearing(centre, from))
      }
      const moves = (corner: Point): boolean =>
        grip.on === 'piece' || corner === piece.outline[grip.index]
      return reshaped(piece, (corner) => (moves(corner) ? plus(corner, by) : corner))
    },
    models: (models) =>
      models.map((model, at) => {
        if (grip.on === 'squad') return movedModel(model, by)
        return at === grip.index ? snapped(movedModel(model, by), board.pieces, snapMm) : model
      }),
  })
}

/** A piece turns about its middle, and a unit about its leader. */
export function turnedBy(board: Board, grip: Grip, angle: number): BoardChange | undefined {
  return changeOf(board, grip, {
    piece: (piece) => turnedPiece(piece, angle),
    models: (models) =>
      models.map((model) => {
        const { x, y } = models[0] ?? model
        const place: Point = [model.x, model.y]
        return movedModel(model, minus(turned(place, [x, y], angle), place))
      }),
  })
}

export function without(board: Board, grip: Grip): BoardChange | undefined {
  if (grip.on === 'piece') return { kind: 'removePiece', id: grip.pieceId }
  return changeOf(board, grip, {
    piece: (piece) =>
      grip.on === 'corner' ? { ...piece, outline: piece.outline.toSpliced(grip.index, 1) } : piece,
    models: (models) => (grip.on === 'squad' ? [] : models.toSpliced(grip.index, 1)),
  })
}

export function withCorner(board: Board, grip: Grip): BoardChange | undefined {
  return changeOf(board, grip, { piece: (piece) => withCornerAfter(piece, grip.index, [0, 0]) })
}

export function promoted(board: Board, grip: Grip): BoardChange | undefined {
  return changeOf(board, grip, {
    models: (models) => [
      ...models.slice(grip.index, grip.index + 1),
      ...models.toSpliced(grip.index, 1),
    ],
  })
}

export function withModel(
  board: Board,
  grip: Grip,
  values: Partial<Model>,
): BoardChange | undefined {
  return changeOf(board, grip, {
    models: (models) =>
      models.map((model, at) =>
        grip.on === 'squad' || at === grip.index ? { ...model, ...values } : model,
      ),
  })
}
