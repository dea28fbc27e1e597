/** Pieces of terrain, and the ready shapes from which they start. */
import { z } from 'zod'
import { range } from '../core/lists'
import { say, type Message } from '../core/message'
import { plus, type Point } from './geometry'
import { outlineSchema, rounded } from './outline'

const TERRAIN_KINDS = ['wood', 'ruin', 'hill', 'wall', 'village', 'marsh', 'other'] as const
/** A zone is drawn and moved like terrain, and is only a mark on the table. */
export const ZONE_KINDS = ['attacker', 'defender', 'objective'] as const
export const PIECE_KINDS = [...TERRAIN_KINDS, ...ZONE_KINDS] as const
export type PieceKind = (typeof PIECE_KINDS)[number]

export const COVERS = ['light', 'heavy'] as const

/** Second-hand: the height of a trooper's silhouette. */
const SILHOUETTE_MM = 42

export const pieceSchema = z.object({
  id: z.string().max(40),
  kind: z.enum(PIECE_KINDS),
  /** Of its highest point. */
  heightMm: z.number().min(0).max(2000),
  cover: z.enum(COVERS),
  difficult: z.boolean(),
  outline: outlineSchema,
})
export type Piece = z.infer<typeof pieceSchema>

const FLAT = { heightMm: 0, cover: 'light', difficult: false } as const

const USUAL: Record<PieceKind, Pick<Piece, 'heightMm' | 'cover' | 'difficult'>> = {
  wood: { heightMm: 120, cover: 'light', difficult: true },
  ruin: { heightMm: 80, cover: 'heavy', difficult: true },
  hill: { heightMm: 50, cover: 'heavy', difficult: false },
  wall: { heightMm: 25, cover: 'heavy', difficult: false },
  village: { heightMm: 100, cover: 'heavy', difficult: false },
  marsh: { heightMm: 5, cover: 'light', difficult: true },
  attacker: FLAT,
  defender: FLAT,
  objective: FLAT,
  other: { heightMm: 60, cover: 'light', difficult: false },
}

export function newPiece(id: string, kind: PieceKind, outline: Point[]): Piece {
  return { id, kind, ...USUAL[kind], outline: outline.map(rounded) }
}

export function isZone({ kind }: Pick<Piece, 'kind'>): boolean {
  return ZONE_KINDS.some((zone) => zone === kind)
}

export function terrainAmong(pieces: readonly Piece[]): Piece[] {
  return pieces.filter((piece) => !isZone(piece))
}

/** In the order of drawing: the zones lie under the terrain. */
export function zonesFirst(pieces: readonly Piece[]): Piece[] {
  return [...pieces.filter(isZone), ...terrainAmong(pieces)]
}

export function isTall({ heightMm }: Piece): boolean {
  return heightMm >= SILHOUETTE_MM
}

/** "Wood 3": terrain is numbered as in the legend, and a zone only among others of its kind. */
export function nameOfPiece(pieces: readonly Piece[], piece: Piece): Message {
  const fellows = isZone(piece)
    ? pieces.filter(({ kind }) => kind === piece.kind)
    : terrainAmong(pieces)
  const place = fellows.findIndex(({ id }) => id === piece.id)
  const kind = say(`piece.${piece.kind}`)
  if (isZone(piece) && fellows.length === (place < 0 ? 0 : 1)) return kind
  return say('board.numbered', { kind, number: (place < 0 ? fellows.length : place) + 1 })
}

/** An oval about the origin, with a corner for each bulge. */
export function blob([reachX, reachY]: Point, bulges: number[]): Point[] {
  return bulges.map((bulge, corner) => {
    const angle = ((corner + 0.5) / bulges.length) * 2 * Math.PI
    return [reachX * bulge * Math.cos(angle), reachY * bulge * Math.sin(angle)]
  })
}

const SQUARE = range(4).map(() => Math.SQRT2)

export const READY_KINDS = ['wood', 'ruin', 'hill', 'wall'] as const
export type ReadyKind = (typeof READY_KINDS)[number] | (typeof ZONE_KINDS)[number]

const READY_SHAPES: Record<ReadyKind, Point[]> = {
  wood: blob([130, 100], [1, 0.88, 1, 0.96, 0.84, 1, 1, 0.86, 1, 0.92]),
  ruin: [
    [-80, -70],
    [80, -70],
    [80, -10],
    [-10, -10],
    [-10, 70],
    [-80, 70],
  ],
  hill: blob([150, 95], range(12).fill(1)),
  wall: blob([75, 6], SQUARE),
  attacker: blob([300, 120], SQUARE),
  defender: blob([300, 120], SQUARE),
  objective: blob([130, 130], SQUARE),
}

export function readyPiece(id: string, kind: ReadyKind, centre: Point): Piece {
  const outline = READY_SHAPES[kind].map((corner) => plus(corner, centre))
  return newPiece(id, kind, outline)
}

export function reshaped(piece: Piece, move: (corner: Point) => Point): Piece {
  return { ...piece, outline: piece.outline.map((corner) => rounded(move(corner))) }
}
