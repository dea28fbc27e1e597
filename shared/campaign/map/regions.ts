/** The shape and the neighbours of each territory, derived from the map and their sites. */
import { Delaunay } from 'd3-delaunay'
import { groupBy, unique } from '../../core/lists'
import { memoized } from '../../core/memo'
import { present } from '../../core/result'
import type { Point } from '../../table/geometry'
import type { Campaign } from '../model/schema'
import type { MapPlan, Territory } from '../model/territory'
import { Borders } from './borders'
import { territoriesInPlay } from './holdings'
import { landOf, MAP_SIZE } from './land'
import { heartOf, nearest, toMap } from './sites'

export interface Region {
  territory: Territory
  /** Where its name goes. */
  heart: Point
  /** The region's SVG path. A pin on a picture has none. */
  outline?: string
  neighbourIds: string[]
}

export interface Atlas {
  width: number
  height: number
  regions: Region[]
  coast?: string
}

type Sited = Territory & { at: Point }
const SEA = -1

/** A list of territories has an atlas for each set of retired ones that a past round still shows. */
const atlasesOf = memoized<Territory[], (plan: MapPlan) => Map<number, Atlas>>(() =>
  memoized(() => new Map()),
)

/** The map of today or, given an earlier round, as it was after that round. */
export function atlasOf(campaign: Campaign, round?: number): Atlas | undefined {
  const { map: plan, territories } = campaign
  if (!plan) return undefined
  const sited = territoriesInPlay(campaign, round).filter((it): it is Sited => it.at !== undefined)
  const known = atlasesOf(territories)(plan)
  const atlas =
    known.get(sited.length) ??
    (plan.kind === 'generated' ? survey(plan.seed, sited) : pin(plan, sited))
  known.set(sited.length, atlas)
  return atlas
}

function survey(seed: number, territories: Sited[]): Atlas {
  const { cells, mesh } = landOf(seed)
  const sites = territories.map(({ at }) => present(cells[mesh.find(...toMap(at))]).warped)
  const groups = cells.map(({ inland, warped }) => (inland > 0 ? nearest(warped, sites) : SEA))
  const borders = new Borders(mesh, groups)
  const crossings = groupBy([...borders.crossings()], ({ from }) => from)
  const ground = groupBy([...cells.entries()], ([cell]) => groups[cell])
  const regions = territories.map((territory, group) => {
    const border = crossings.get(group) ?? []
    return {
      territory,
      heart: heartOf((ground.get(group) ?? []).map(([, { at }]) => at)) ?? toMap(territory.at),
      outline: borders.outline(border.map(({ edge }) => edge)),
      neighbourIds: unique(border.flatMap(({ to }) => territories[to]?.id ?? [])),
    }
  })
  const coast = borders.outline((crossings.get(SEA) ?? []).map(({ edge }) => edge))
  return { ...MAP_SIZE, regions, coast }
}

/** On a picture, a pin's neighbours are the pins nearest around it. */
function pin(picture: { width: number; height: number }, territories: Sited[]): Atlas {
  const { width } = MAP_SIZE
  const height = (width * picture.height) / picture.width
  const hearts = territories.map(({ at: [x, y] }): Point => [x * width, y * height])
  const mesh = hearts.length > 1 ? Delaunay.from(hearts) : undefined
  const regions = territories.map((territory, at) => ({
    territory,
    heart: present(hearts[at]),
    neighbourIds: [...(mesh?.neighbors(at) ?? [])].flatMap((other) => territories[other]?.id ?? []),
  }))
  return { width, height, regions }
}
