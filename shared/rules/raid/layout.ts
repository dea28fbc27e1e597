import { say } from '../../core/message'
import { nearerThan, shapeOf } from '../../table/geometry'
import { piecesOutside, type Misplacement, type TableLayout } from '../../table/layout'
import { nameOfPiece, type Piece } from '../../table/pieces'

const CAMP = { fromMm: 600, toMm: 900 }
/** A hair under 5 cm, so that pieces set exactly that far apart pass. */
const LEAST_GAP_MM = 49.99

export function raidLayout(widthCm: number, pieces: Piece[]): TableLayout {
  return {
    widthMm: 1500,
    depthMm: widthCm * 10,
    unit: 'cm',
    zonesRun: 'across',
    zones: [
      { fromMm: 0, toMm: 600, label: say('raid.zone.a'), note: say('raid.zone.exit') },
      { ...CAMP, label: say('raid.zone.b'), note: say('raid.zone.camp'), shaded: true },
      { fromMm: 900, toMm: 1200, label: say('raid.zone.c'), note: say('raid.zone.open') },
      {
        fromMm: 1200,
        toMm: 1500,
        label: say('raid.zone.c'),
        note: say('role.attacker'),
        shaded: true,
      },
    ],
    pieces,
  }
}

export function campFaults({ pieces, depthMm }: TableLayout): Misplacement[] {
  const camp = { left: CAMP.fromMm, right: CAMP.toMm, top: 0, bottom: depthMm }
  const shapes = pieces.map((piece) => ({ ...piece, ...shapeOf(piece.outline) }))
  const crowded = shapes.flatMap((piece, at) =>
    shapes
      .slice(at + 1)
      .filter((other) => nearerThan(LEAST_GAP_MM, piece, other))
      .map((other) => ({
        pieceIds: [piece.id, other.id],
        warning: say('raid.tooClose', {
          first: nameOfPiece(pieces, piece),
          second: nameOfPiece(pieces, other),
        }),
      })),
  )
  return [...piecesOutside(camp, pieces, 'raid.outsideCamp'), ...crowded]
}
