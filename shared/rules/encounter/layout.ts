import { range } from '../../core/lists'
import { say } from '../../core/message'
import { seededRandom, type Random } from '../../dice/random'
import {
  PIECE_KINDS,
  type Piece,
  type PieceKind,
  type Point,
  type TableLayout,
} from '../../table/layout'

/** Ours: the usual club table, on which zones 90 cm apart are 15 cm deep. */
const TABLE = { widthCm: 180, depthCm: 120, zoneCm: 15 }
const PLOT_CM = 45
const PLOTS = { across: 4, down: 2 }

export function encounterLayout(pieces: Piece[]): TableLayout {
  const { widthCm, depthCm, zoneCm } = TABLE
  return {
    widthCm,
    depthCm,
    zonesRun: 'down',
    zones: [
      { fromCm: 0, toCm: zoneCm, label: say('encounter.zone.north'), shaded: true },
      // Among terrain, its label would only be in the way.
      ...(pieces.length > 0
        ? []
        : [{ fromCm: zoneCm, toCm: depthCm - zoneCm, label: say('encounter.zone.between') }]),
      { fromCm: depthCm - zoneCm, toCm: depthCm, label: say('encounter.zone.south'), shaded: true },
    ],
    pieces,
  }
}

/** Ours: four to six of the eight plots between the zones get a piece, which stays in its plot. */
export function randomTerrain(seed: string): Piece[] {
  const random = seededRandom(seed, 'terrain')
  const kinds = random.shuffle([...PIECE_KINDS, ...PIECE_KINDS])
  const plots = random.shuffle(range(PLOTS.across * PLOTS.down))
  return kinds.slice(0, random.between(4, 6)).map((kind, index) => {
    const plot = plots[index] ?? 0
    const x = ((plot % PLOTS.across) + 0.5) * PLOT_CM
    const y = TABLE.zoneCm + (Math.floor(plot / PLOTS.across) + 0.5) * PLOT_CM
    const centre: Point = [x + random.between(-5, 5), y + random.between(-7, 7)]
    return { kind, outline: outlineFor(kind, centre, random) }
  })
}

function outlineFor(kind: PieceKind, [x, y]: Point, random: Random): Point[] {
  const corners = kind === 'village' ? 4 : 11
  const [reachX, reachY] = [random.between(12, 16), random.between(9, 13)]
  return range(corners).map((corner) => {
    const angle = ((corner + 0.5) / corners) * 2 * Math.PI
    const bulge = kind === 'village' ? 1 : random.between(85, 100) / 100
    const reach = (length: number, along: number): number =>
      Math.round(length * bulge * along * 10) / 10
    return [x + reach(reachX, Math.cos(angle)), y + reach(reachY, Math.sin(angle))]
  })
}
