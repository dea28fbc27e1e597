/** What a press and a drag do on the map, with each tool. */
import type { Command } from '../../shared/campaign/commands/perform'
import { judgeOrder, nextTurnSettings, orderOf } from '../../shared/campaign/forces/orders'
import type { StandingForce } from '../../shared/campaign/forces/standing-forces'
import { groundAfter } from '../../shared/campaign/map/ground'
import { regionsById, type Atlas, type Region } from '../../shared/campaign/map/regions'
import { routesFrom } from '../../shared/campaign/map/routes'
import type { Border, Terrain } from '../../shared/campaign/model/ground'
import type { Campaign } from '../../shared/campaign/model/schema'
import { describeEffort } from '../../shared/campaign/reports/turn-words'
import { LIMITS } from '../../shared/core/limits'
import { leastBy, range, unique } from '../../shared/core/lists'
import { say, type Message } from '../../shared/core/message'
import { present } from '../../shared/core/result'
import {
  middleOfBorder,
  scaleOfMap,
  trailOfOrder,
  type Trail,
} from '../../shared/figures/map/map-layout'
import { along, distance, type Point } from '../../shared/table/geometry'

export const TOOLS = ['select', 'place', 'terrain', 'owner', 'border'] as const

export interface Brush {
  tool: (typeof TOOLS)[number]
  terrain: Terrain
  /** Empty for nobody. */
  ownerId: string
  border: Border
}

/** What a drag shows while it lasts, and the command that it sends if it ends there. */
export interface Sketch {
  regionIds?: string[]
  trail?: Trail
  /** The force in hand. */
  force?: StandingForce
  caption?: Message
  command?: Command
}

/** It is told each point that the pointer passes, starting with that of the press. */
export type Drag = (point: Point) => Sketch

export function placing(atlas: Atlas, force: StandingForce): Drag {
  return (point) => {
    const regionId = atlas.regionAt(point)?.territory.id
    if (!regionId || regionId === force.regionId) return { force }
    return {
      force,
      regionIds: [regionId],
      command: { type: 'editForce', forceId: force.id, changes: { regionId } },
    }
  }
}

/** The path is the cheapest to the region under the pointer. Dropped where it stands, a force stays. */
export function ordering(campaign: Campaign, atlas: Atlas, force: StandingForce): Drag {
  const routeTo = routesFrom(
    groundAfter(campaign),
    nextTurnSettings(campaign),
    force.regionId ?? '',
  )
  const { actionId } = orderOf(campaign, force.id)
  const mayMarch = campaign.actions.find(({ id }) => id === actionId)?.marchOn !== undefined
  return (point) => {
    const regionId = atlas.regionAt(point)?.territory.id
    if (!regionId) return { force }
    const path = (routeTo(regionId) ?? [regionId]).slice(0, LIMITS.marchSteps)
    const order = { path, actionId: mayMarch || path.length === 0 ? actionId : undefined }
    const judged = judgeOrder(campaign, force, order)
    return {
      force,
      regionIds: [regionId],
      trail: trailOfOrder(campaign, force, order),
      caption: judged.fault ?? (path.length > 0 ? describeEffort(judged) : say('orders.hold')),
      command: { type: 'giveOrder', forceId: force.id, order },
    }
  }
}

/** Gives the regions that a stroke has passed over, with none missed where the pointer has jumped. */
function stroke(atlas: Atlas): (point: Point) => string[] {
  const passed: string[] = []
  let last: Point | undefined
  return (point) => {
    const count = Math.ceil(distance(last ?? point, point) / (12 * scaleOfMap(atlas))) || 1
    for (const at of range(count)) {
      const id = atlas.regionAt(along([last ?? point, point], (at + 1) / count))?.territory.id
      if (id && id !== passed.at(-1)) passed.push(id)
    }
    last = point
    return [...passed]
  }
}

export function painting(atlas: Atlas, { tool, terrain, ownerId }: Brush): Drag {
  const pass = stroke(atlas)
  return (point) => {
    const regionIds = unique(pass(point))
    if (regionIds.length === 0) return {}
    const command: Command =
      tool === 'terrain'
        ? { type: 'paintTerrain', regionIds, terrain }
        : { type: 'paintOwner', regionIds, ownerId: ownerId || null }
    return { regionIds, command }
  }
}

/** A click changes the nearest border, and a drag each one that it crosses. A sea lane links its two ends. */
export function bordering(campaign: Campaign, atlas: Atlas, border: Border): Drag {
  const [pass, ground] = [stroke(atlas), groundAfter(campaign)]
  const regionOf = (id: string): Region => present(regionsById(atlas).get(id))
  function pathOf(passed: string[], point: Point): string[] {
    const [first, last] = [present(passed[0]), present(passed.at(-1))]
    if (passed.length === 1) {
      const other = leastBy(ground.neighboursOf(first), (id) =>
        distance(point, middleOfBorder(atlas, regionOf(first), regionOf(id))),
      )
      return other ? [first, other] : []
    }
    if (border === 'seaLane') return [first, last]
    // Over a corner, a stroke steps between regions that do not touch, so it goes round by one that touches both.
    return passed.flatMap((id, at) => {
      const before = passed[at - 1]
      if (!before || ground.borderBetween(before, id)) return id
      return [
        ground.neighboursOf(before).find((it) => ground.borderBetween(it, id)) ?? [],
        id,
      ].flat()
    })
  }
  return (point) => {
    const passed = pass(point)
    const path = passed.length > 0 ? pathOf(passed, point).slice(0, LIMITS.cells) : []
    return path.length > 1 ? { regionIds: path, command: { type: 'setBorders', path, border } } : {}
  }
}
