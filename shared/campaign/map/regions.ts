/** The shape and the neighbours of each territory, derived from the map and their sites. */
import { Delaunay } from 'd3-delaunay'
import { groupBy, unique } from '../../core/lists'
import { memoized } from '../../core/memo'
import { present } from '../../core/result'
import { along, distance, edgesOf, gapBetweenSegments, type Point } from '../../table/geometry'
import type { Terrain } from '../model/ground'
import type { Campaign } from '../model/schema'
import type { Grid, MapPlan, Territory } from '../model/territory'
import { Borders } from './borders'
import { cellOutline, cellsAround, cellSize, countryOfGrid, heightOfGrid, siteOfCell } from './grid'
import { landOf, MAP_SIZE, type Cell } from './land'
import { heartOf, nearest, toMap } from './sites'
import { territoriesInPlay } from './territories'

export interface Region {
  territory: Territory
  /** Where its name goes. */
  heart: Point
  /** The region's SVG path. A pin on a picture has none. */
  outline?: string
  neighbourIds: string[]
  /** What the drawing shows there. The organizer may say otherwise. */
  terrain: Terrain
}

export interface Atlas {
  width: number
  height: number
  regions: Region[]
  coast?: string
  grid?: Grid
  /** Whether the drawing has a river between two neighbours. */
  hasRiver(first: Region, second: Region): boolean
  /** The middle of their border, where the drawing's borders wander. */
  gateBetween?(first: Region, second: Region): Point | undefined
  regionAt(point: Point): Region | undefined
}

type Sited = Territory & { at: Point }
type Picture = Extract<MapPlan, { kind: 'picture' }>
const SEA = -1
/** A region takes the terrain that covers this much of it. */
const TERRAIN_SHARE = 0.35

/** A list of territories has an atlas for each set of retired ones that a past round still shows. */
const atlasesOf = memoized<Territory[], (plan: MapPlan) => Map<number, Atlas>>(() =>
  memoized(() => new Map()),
)
const lastRoundsOf = memoized((territories: Territory[]) =>
  territories.flatMap(({ retired, lastRound = -1 }) => (retired ? lastRound : [])),
)

/** The map of today or, given an earlier round, as it was after that round. */
export function atlasOf(campaign: Campaign, round = Infinity): Atlas | undefined {
  const { map: plan, territories, rounds } = campaign
  if (!plan) return undefined
  const retiredShown = lastRoundsOf(territories).filter(
    (last) => round < rounds.length && round <= last,
  )
  const known = atlasesOf(territories)(plan)
  const atlas =
    known.get(retiredShown.length) ?? drawAtlas(plan, territoriesInPlay(campaign, round))
  known.set(retiredShown.length, atlas)
  return atlas
}

export const regionsById = memoized(
  ({ regions }: Atlas) => new Map(regions.map((region) => [region.territory.id, region])),
)

function drawAtlas(plan: MapPlan, territories: Territory[]): Atlas {
  if (plan.grid) return atlasOfGrid(plan, plan.grid, territories)
  const sited = territories.filter((it): it is Sited => it.at !== undefined)
  return plan.kind === 'generated' ? atlasOfLand(plan.seed, sited) : atlasOfPins(plan, sited)
}

function atlasOfLand(seed: number, territories: Sited[]): Atlas {
  const { cells, mesh, rivers } = landOf(seed)
  const sites = territories.map(({ at }) => present(cells[mesh.find(...toMap(at))]).warped)
  const groups = cells.map(({ inland, warped }) => (inland > 0 ? nearest(warped, sites) : SEA))
  const borders = new Borders(mesh, groups)
  const crossings = groupBy([...borders.crossings()], ({ from }) => from)
  const ground = groupBy([...cells.entries()], ([cell]) => groups[cell])
  const regions: Region[] = territories.map((territory, group) => {
    const border = crossings.get(group) ?? []
    const own = (ground.get(group) ?? []).map(([, cell]) => cell)
    return {
      territory,
      heart: heartOf(own.map(({ at }) => at)) ?? toMap(territory.at),
      outline: borders.outline(border.map(({ edge }) => edge)),
      neighbourIds: unique(border.flatMap(({ to }) => territories[to]?.id ?? [])),
      terrain: terrainOver(own),
    }
  })
  const reaches = rivers.flatMap((river) => edgesOf(river).slice(0, -1))
  return {
    ...MAP_SIZE,
    regions,
    coast: borders.outline((crossings.get(SEA) ?? []).map(({ edge }) => edge)),
    hasRiver: (first, second) =>
      reaches.some((reach) => gapBetweenSegments(reach, [first.heart, second.heart]) === 0),
    gateBetween(first, second) {
      const border =
        crossings.get(regions.indexOf(first))?.filter(({ to }) => regions[to] === second) ?? []
      const cellAt = (edge = 0): Point => present(cells[present(mesh.triangles[edge])]).at
      return heartOf(
        border.map(({ edge }) => along([cellAt(edge), cellAt(mesh.halfedges[edge])], 0.5)),
      )
    },
    regionAt: (point) => regions[groups[mesh.find(...point)] ?? SEA],
  }
}

function terrainOver(cells: Cell[]): Terrain {
  const covers = (kind: Cell['cover']): boolean =>
    cells.filter(({ cover }) => cover === kind).length > TERRAIN_SHARE * cells.length
  return (['mountain', 'forest'] as const).find(covers) ?? 'plain'
}

function sizeOfPicture(picture: Picture): Point {
  return [MAP_SIZE.width, (MAP_SIZE.width * picture.height) / picture.width]
}

/** On a picture, a pin's neighbours are the pins nearest around it. */
function atlasOfPins(picture: Picture, territories: Sited[]): Atlas {
  const [width, height] = sizeOfPicture(picture)
  const hearts = territories.map(({ at: [x, y] }): Point => [x * width, y * height])
  const mesh = hearts.length > 1 ? Delaunay.from(hearts) : undefined
  const cells = picture.outlined ? mesh?.voronoi([0, 0, width, height]) : undefined
  const regions = territories.map((territory, at) => ({
    territory,
    heart: present(hearts[at]),
    outline: cells?.renderCell(at),
    neighbourIds: [...((cells ?? mesh)?.neighbors(at) ?? [])].flatMap(
      (other) => territories[other]?.id ?? [],
    ),
    terrain: 'plain' as const,
  }))
  return {
    width,
    height,
    regions,
    hasRiver: () => false,
    regionAt: (point) => regions[nearest(point, hearts)],
  }
}

function atlasOfGrid(plan: MapPlan, grid: Grid, territories: Territory[]): Atlas {
  const [width, height] =
    plan.kind === 'picture'
      ? sizeOfPicture(plan)
      : [MAP_SIZE.width, heightOfGrid(grid, MAP_SIZE.width)]
  const size = cellSize(grid, [width, height])
  const outline = cellOutline(grid, size)
  const countryAt = plan.kind === 'generated' ? countryOfGrid(grid, plan.seed) : undefined
  const byCell = new Map(territories.map((it) => [it.cell, it.id]))
  const farBank = new Set<Territory>()
  const regions = territories.flatMap((territory): Region | [] => {
    if (territory.cell === undefined) return []
    const [x, y] = siteOfCell(grid, territory.cell)
    const heart: Point = [Math.round(100 * x * width) / 100, Math.round(100 * y * height) / 100]
    const { terrain = 'plain', bank = false } = countryAt?.(territory.cell) ?? {}
    if (bank) farBank.add(territory)
    const neighbourIds = cellsAround(grid, territory.cell).flatMap((cell) => byCell.get(cell) ?? [])
    return {
      territory,
      heart,
      outline: `M${heart[0]} ${heart[1]}${outline}`,
      neighbourIds,
      terrain,
    }
  })
  const hearts = regions.map(({ heart }) => heart)
  return {
    ...{ width, height, regions, grid },
    hasRiver: (first, second) => farBank.has(first.territory) !== farBank.has(second.territory),
    regionAt(point) {
      const region = regions[nearest(point, hearts)]
      return region && distance(point, region.heart) <= Math.hypot(...size) / 2 ? region : undefined
    },
  }
}
