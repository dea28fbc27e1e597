/** What stands on a table: its terrain, and the two units of the attack in question. */
import { z } from 'zod'
import { LIMITS } from '../core/limits'
import { leastBy, range } from '../core/lists'
import { present } from '../core/result'
import {
  bearing,
  clearance,
  distance,
  edgesOf,
  gapBetweenDiscs,
  minus,
  nearestOn,
  plus,
  toward,
  type Disc,
  type Point,
} from './geometry'
import { coordinate, rounded } from './outline'
import { pieceSchema, terrainAmong, type Piece } from './pieces'

export const USUAL_BASE_MM = 27

export const modelSchema = z.object({
  x: coordinate,
  y: coordinate,
  /** Across, in millimetres. */
  base: z.number().min(0.1).max(LIMITS.baseMm),
  wounds: z.int().min(1).max(LIMITS.wounds),
})
export type Model = z.infer<typeof modelSchema>

export const PARTIES = ['attackers', 'defenders'] as const
export type Party = (typeof PARTIES)[number]

const squadSchema = z.object({
  /** Where it was taken from a roster. */
  name: z.string().max(LIMITS.lineLength).optional(),
  /** The leader first. */
  models: z.array(modelSchema).min(1).max(LIMITS.modelsOnBoard),
})
export type Squad = z.infer<typeof squadSchema>

export const piecesSchema = z.array(pieceSchema).max(LIMITS.pieces)

export const boardSchema = z.object({
  pieces: piecesSchema,
  attackers: squadSchema.optional(),
  defenders: squadSchema.optional(),
})
export type Board = z.infer<typeof boardSchema>

const tableSide = z.number().min(100).max(LIMITS.tableMm)
export const tableSizeSchema = z.object({ widthMm: tableSide, depthMm: tableSide })
export type TableSize = z.infer<typeof tableSizeSchema>

export const boardChangeSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('putPiece'), piece: pieceSchema }),
  z.object({ kind: z.literal('removePiece'), id: z.string() }),
  z.object({ kind: z.literal('layOut'), pieces: piecesSchema }),
  z.object({ kind: z.literal('putSquad'), party: z.enum(PARTIES), squad: squadSchema }),
  z.object({ kind: z.literal('removeSquad'), party: z.enum(PARTIES) }),
])
export type BoardChange = z.infer<typeof boardChangeSchema>

/** Changes a draft in place, for the command and for the preview of a drag alike. */
export function applyChange(board: Board, change: BoardChange): void {
  const placeOf = (id: string): number => board.pieces.findIndex((piece) => piece.id === id)
  if (change.kind === 'putPiece') {
    const place = placeOf(change.piece.id)
    board.pieces[place < 0 ? board.pieces.length : place] = change.piece
  }
  if (change.kind === 'removePiece' && placeOf(change.id) >= 0) {
    board.pieces.splice(placeOf(change.id), 1)
  }
  if (change.kind === 'layOut') board.pieces = change.pieces
  if (change.kind === 'putSquad') board[change.party] = change.squad
  if (change.kind === 'removeSquad') Reflect.deleteProperty(board, change.party)
}

export function baseOf({ x, y, base }: Model): Disc {
  return { centre: [x, y], radius: base / 2 }
}

export function movedModel(model: Model, by: Point): Model {
  const [x, y] = rounded(plus([model.x, model.y], by))
  return { ...model, x, y }
}

/** A leader at the front, and the others in ranks behind him. `facing` is 1 to the right, or -1. */
export function formUp(leader: Model, count: number, facing: number): Model[] {
  const pace = leader.base + 10
  const files = Math.ceil(Math.sqrt(2 * (count - 1)))
  const followers = range(count - 1).map((at) => {
    const [rank, file] = [Math.floor(at / files) + 1, at % files]
    return movedModel(leader, [-facing * rank * pace, (file - (files - 1) / 2) * pace])
  })
  return [leader, ...followers]
}

/** Those who stay keep their places, and newcomers take the nearest free ones of a formation. */
export function resized(models: Model[], count: number, facing: number): Model[] {
  const isFree = (place: Model): boolean =>
    models.every((model) => gapBetweenDiscs(baseOf(model), baseOf(place)) >= 0)
  const places = formUp(present(models[0]), 2 * count, facing)
  return [...models, ...places.filter(isFree), ...places].slice(0, count)
}

/** A base left within `reachMm` of touching a piece is put in contact with it, as no hand could. */
export function snapped(model: Model, pieces: Piece[], reachMm: number): Model {
  const base = baseOf(model)
  const edges = terrainAmong(pieces)
    .map(({ outline }) => edgesOf(outline))
    .filter((outline) => Math.abs(clearance(outline, base)) <= Math.min(reachMm, base.radius / 2))
  const contact = leastBy(
    edges.flat().map((edge) => nearestOn(edge, base.centre)),
    (point) => distance(point, base.centre),
  )
  if (!contact) return model
  return movedModel(
    model,
    minus(toward(contact, bearing(contact, base.centre), base.radius), base.centre),
  )
}
