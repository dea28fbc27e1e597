/** Where things go on a drawn map, and the lines that show marches. */
import { judgeOrder } from '../../campaign/forces/orders'
import type { StandingForce } from '../../campaign/forces/standing-forces'
import { pathThrough } from '../../campaign/map/borders'
import { cellSize } from '../../campaign/map/grid'
import { Ground } from '../../campaign/map/ground'
import { regionsById, type Atlas, type Region } from '../../campaign/map/regions'
import type { Order } from '../../campaign/model/forces'
import type { Border, Terrain } from '../../campaign/model/ground'
import type { Campaign } from '../../campaign/model/schema'
import { retreatsIn } from '../../campaign/reports/turn-words'
import { sum } from '../../core/lists'
import { clamp } from '../../core/numbers'
import { along, bearing, distance, toward, type Point } from '../../table/geometry'

const CELL_AT_FULL_SIZE = 76
/** With more regions than this, a name stands alone, and the arms say whose it is. */
export const ROOMY_REGIONS = 20

/** With more cells than this, the letters and figures in the margin name them. */
export const MOST_LABELLED = 300

/** Names and markers shrink as regions crowd. */
export function scaleOfMap({ grid, regions, width, height }: Atlas): number {
  if (grid) return Math.min(Math.min(...cellSize(grid, [width, height])) / CELL_AT_FULL_SIZE, 1)
  return clamp(Math.sqrt((regions.length > ROOMY_REGIONS ? 30 : 16) / regions.length), 0.4, 1)
}

/** A grid has its letters and figures in a margin. */
function marginOfMap({ grid }: Atlas): number {
  return grid ? 24 : 0
}

export function frameOfMap(atlas: Atlas): [x: number, y: number, width: number, height: number] {
  const margin = marginOfMap(atlas)
  return [-margin, -margin, atlas.width + margin, atlas.height + margin]
}

/** Forces stand in the middle of a cell, and under a region's name. */
export function standOf(atlas: Atlas, regionId: string | undefined): Point | undefined {
  const heart = regionsById(atlas).get(regionId ?? '')?.heart
  const drop = atlas.regions.length > ROOMY_REGIONS ? 33 : 48
  return heart && (atlas.grid ? heart : [heart[0], heart[1] + drop * scaleOfMap(atlas)])
}

export const GLYPHS: Record<Terrain, string> = {
  plain: '',
  forest: 'm0 5v-3h-4l4-9l4 9h-4',
  hills: 'm-8 3q4-9 8 0m-2-3q5-8 10 3',
  mountain: 'm-8 4l7-12l9 12m-9-12l1 7l-2 2',
  swamp: 'm-7 3h14m-7 0v-7m0 7l-4-5m4 5l4-5',
  sea: 'm-8 0q2-3 4 0t4 0t4 0t4 0',
}

export interface Trail {
  id: string
  kind: 'order' | 'illegal' | 'march' | 'retreat'
  regionIds: string[]
}

/** A round's marches, and the retreats after its battles. */
export function trailsOfRound(campaign: Campaign, round: number): Trail[] {
  const marches = campaign.rounds[round - 1]?.turn?.marches ?? []
  return [
    ...marches.map(({ forceId, fromId, path }): Trail => ({
      id: `${round}/${forceId}`,
      kind: 'march',
      regionIds: [fromId, ...path],
    })),
    ...retreatsIn(campaign, round).map(({ forceId, fromId, path }): Trail => ({
      id: `${round}/back/${forceId}`,
      kind: 'retreat',
      regionIds: [fromId, ...path],
    })),
  ]
}

export function trailOfOrder(campaign: Campaign, force: StandingForce, order: Order): Trail {
  const isIllegal = !order.forced && judgeOrder(campaign, force, order).fault !== undefined
  return {
    id: force.id,
    kind: isIllegal ? 'illegal' : 'order',
    regionIds: [force.regionId ?? '', ...order.path],
  }
}

/** A trail's line and its head, which stops short of the marker that it points to. */
export function arrowOf(
  atlas: Atlas,
  { regionIds }: Trail,
): { line: string; head: string } | undefined {
  const points = regionIds.flatMap((id): Point[] => {
    const stand = standOf(atlas, id)
    return stand ? [stand] : []
  })
  const [before, last] = [points.at(-2), points.at(-1)]
  if (!before || !last) return undefined
  const [back, scale] = [bearing(last, before), scaleOfMap(atlas)]
  const tip = toward(last, back, Math.min(17 * scale, distance(before, last) / 3))
  const barbs = [-0.45, 0.45].map((turn) => toward(tip, back + turn, 14 * scale))
  return {
    line: pathThrough([...points.slice(0, -1), toward(tip, back, 8 * scale)]),
    head: `${pathThrough([tip, ...barbs])}Z`,
  }
}

/** The SVG path of each kind of border but the open ones. A way runs across a border, and a bar lies along it. */
export function borderLines(atlas: Atlas, ground: Ground): Map<Border, string> {
  const lines = new Map<Border, string>()
  for (const region of atlas.regions) {
    const { id } = region.territory
    for (const otherId of ground.neighboursOf(id).filter((it) => it > id)) {
      const [border = 'open', other] = [
        ground.borderBetween(id, otherId),
        regionsById(atlas).get(otherId),
      ]
      if (border === 'open' || !other) continue
      lines.set(
        border,
        (lines.get(border) ?? '') + pathThrough(lineOfBorder(atlas, border, region, other)),
      )
    }
  }
  return lines
}

export function middleOfBorder(atlas: Atlas, first: Region, second: Region): Point {
  return atlas.gateBetween?.(first, second) ?? along([first.heart, second.heart], 0.5)
}

function lineOfBorder(atlas: Atlas, border: Border, first: Region, second: Region): Point[] {
  const [from, gate, to] = [first.heart, middleOfBorder(atlas, first, second), second.heart]
  if (border === 'road' || border === 'seaLane') return [from, gate, to]
  if (border === 'pass') return [along([gate, from], 0.4), gate, along([gate, to], 0.4)]
  const [gap, shape] = [distance(from, to), atlas.grid?.shape]
  const length = shape ? gap / (shape === 'hex' ? Math.sqrt(3) : 1) : 30 * scaleOfMap(atlas)
  return [-1, 1].map((way) => toward(gate, bearing(from, to) + (way * Math.PI) / 2, length / 2))
}

/** How far sideways each label goes, so that two on the same line share what they would overlap by. */
export function shiftsApart(labels: { at: Point; width: number }[], lineHeight: number): number[] {
  return labels.map((label) =>
    sum(
      labels.map(({ at: [x, y], width }) => {
        const across = label.at[0] - x
        const overlap = Math.max((label.width + width) / 2 - Math.abs(across), 0)
        return Math.abs(label.at[1] - y) < lineHeight ? (Math.sign(across) * overlap) / 2 : 0
      }),
    ),
  )
}
