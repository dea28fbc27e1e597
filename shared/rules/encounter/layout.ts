import { range } from '../../core/lists'
import { say } from '../../core/message'
import { seededRandom, type Random } from '../../dice/random'
import { plus, type Point } from '../../table/geometry'
import type { TableLayout } from '../../table/layout'
import { blob, newPiece, type Piece, type PieceKind } from '../../table/pieces'
import { byLot, type Field } from '../field'

/** Ours: the usual club table, on which zones 90 cm apart are 15 cm deep. */
const TABLE = { widthMm: 1800, depthMm: 1200, zoneMm: 150 }
const PLOT_MM = 450
const PLOTS = { across: 4, down: 2 }
const RANDOM_KINDS: PieceKind[] = ['wood', 'hill', 'village', 'marsh']

export function encounterLayout(pieces: Piece[]): TableLayout {
  const { widthMm, depthMm, zoneMm } = TABLE
  return {
    widthMm,
    depthMm,
    unit: 'cm',
    zonesRun: 'down',
    zones: [
      { fromMm: 0, toMm: zoneMm, label: say('encounter.zone.north'), shaded: true },
      // Among terrain, its label would only be in the way.
      ...(pieces.length > 0
        ? []
        : [{ fromMm: zoneMm, toMm: depthMm - zoneMm, label: say('encounter.zone.between') }]),
      { fromMm: depthMm - zoneMm, toMm: depthMm, label: say('encounter.zone.south'), shaded: true },
    ],
    pieces,
  }
}

export function terrainByLot(field: Field): Piece[] {
  return byLot(field, 'terrain', () => randomTerrain(field.seed))
}

/** Ours: four to six of the eight plots between the zones get a piece, which stays in its plot. */
export function randomTerrain(seed: string): Piece[] {
  const random = seededRandom(seed, 'terrain')
  const kinds = random.shuffle([...RANDOM_KINDS, ...RANDOM_KINDS])
  const plots = random.shuffle(range(PLOTS.across * PLOTS.down))
  return kinds.slice(0, random.between(4, 6)).map((kind, index) => {
    const plot = plots[index] ?? 0
    const x = ((plot % PLOTS.across) + 0.5) * PLOT_MM
    const y = TABLE.zoneMm + (Math.floor(plot / PLOTS.across) + 0.5) * PLOT_MM
    const centre: Point = [x + random.between(-50, 50), y + random.between(-70, 70)]
    const outline = shapeOf(kind, random).map((corner) => plus(corner, centre))
    return newPiece(`piece-${index + 1}`, kind, outline)
  })
}

function shapeOf(kind: PieceKind, random: Random): Point[] {
  const reach: Point = [random.between(120, 160), random.between(90, 130)]
  const bulges =
    kind === 'village' ? [1, 1, 1, 1] : range(11).map(() => random.between(85, 100) / 100)
  return blob(reach, bulges)
}
