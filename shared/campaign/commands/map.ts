import { z } from 'zod'
import { withoutUndefined } from '../../core/json'
import { LIMITS } from '../../core/limits'
import { leastBy, range } from '../../core/lists'
import { say } from '../../core/message'
import { allOf, ok, present, refuse, type Result } from '../../core/result'
import { seededRandom, type Random } from '../../dice/random'
import { distance } from '../../table/geometry'
import { nextTurnSettings } from '../forces/orders'
import { standingForces } from '../forces/standing-forces'
import { cellName, isUnnamedCell, siteOfCell } from '../map/grid'
import { groundAfter } from '../map/ground'
import { holdingsAfter, realmOf } from '../map/holdings'
import { placeNames } from '../map/place-names'
import { farApart } from '../map/routes'
import { evenSites } from '../map/sites'
import { territoriesInPlay } from '../map/territories'
import { activePlayers } from '../model/lookup'
import { pictureSchema } from '../model/picture'
import type { Campaign, Player } from '../model/schema'
import { gridSchema, type Grid, type Territory } from '../model/territory'
import { findScenario } from '../scenarios/scenarios'
import { defineCommand, newId, snapshot, type Workspace } from './define'
import { addForce } from './forces'
import { groundChangeNow } from './ground'
import { grantTerritories, newTerritory, regionsInUse } from './territories'

/** A grid's cells go with it, but for those that have been named, held or used. */
function dropBlankCells(draft: Campaign, before: Campaign): void {
  if (!before.territories.some(({ cell }) => cell !== undefined)) return
  const inUse = regionsInUse(before)
  for (const { change } of before.adjustments) {
    if (change.kind === 'territory') inUse.add(change.territoryId)
  }
  const isBlank = (it: Territory): boolean =>
    isUnnamedCell(it) && !inUse.has(it.id) && !it.bonus && !it.scenario
  draft.territories = before.territories.flatMap((it) =>
    isBlank(it) ? [] : withoutUndefined({ ...it, cell: undefined }),
  )
}

/** Terrain and borders belong to the drawing that they were painted on. Values stay with their regions. */
function forgetTheGround({ ground = [] }: Campaign): void {
  for (const change of ground) Object.assign(change, { terrain: {}, borders: {} })
}

/** The last id differs at each try, so that drawing again gives another country. */
function randomForAMap(draft: Campaign): Random {
  return seededRandom(draft.seed, 'map', newId(draft, 'map'))
}

/** Draws a new map. It adds territories until there are `count`, and gives each one a site. */
export function drawMap(draft: Campaign, before: Campaign, count: number): Result<undefined> {
  const random = randomForAMap(draft)
  dropBlankCells(draft, before)
  const taken = new Set(before.territories.map(({ name }) => JSON.stringify(name)))
  const names = placeNames(random).filter(({ name }) => !taken.has(JSON.stringify(name)))
  for (const { name, scenario } of names.slice(
    0,
    Math.max(count - territoriesInPlay(draft).length, 0),
  )) {
    draft.territories.push(
      newTerritory(
        draft,
        name,
        scenario && findScenario(before, scenario).ok ? scenario : undefined,
      ),
    )
  }
  if (draft.territories.length > LIMITS.territories) {
    return refuse('territory.tooMany', { limit: LIMITS.territories })
  }
  const plan = { kind: 'generated', seed: random.between(0, 2 ** 30) } as const
  const territories = territoriesInPlay(draft)
  for (const [at, site] of evenSites(plan, territories.length).entries()) {
    present(territories[at]).at = site
  }
  dropMap(draft)
  forgetTheGround(draft)
  draft.map = plan
  return ok(undefined)
}

/** Each territory that there is takes the free cell nearest to its site, and new ones fill the rest. */
export function drawGrid(
  draft: Campaign,
  before: Campaign,
  grid: Grid,
  overPicture = false,
): Result<undefined> {
  const seed = randomForAMap(draft).between(0, 2 ** 30)
  dropBlankCells(draft, before)
  const free = new Map(
    range(grid.columns * grid.rows).map((cell) => [cell, siteOfCell(grid, cell)]),
  )
  const kept = snapshot(draft.territories)
  const count = kept.filter(({ retired }) => !retired).length
  if (count > free.size) return refuse('map.tooFewCells', { count })
  const placed = kept.map((territory): Territory => {
    const near = leastBy([...free], ([, site]) => distance(site, territory.at ?? [0.5, 0.5]))
    if (!near || territory.retired) return territory
    const [cell, at] = near
    free.delete(cell)
    return {
      ...territory,
      cell,
      at,
      ...(isUnnamedCell({ ...territory, cell }) && { name: cellName(grid, cell) }),
    }
  })
  const added = [...free].map(([cell, at]) => ({
    ...newTerritory(draft, cellName(grid, cell)),
    cell,
    at,
  }))
  if (placed.length + added.length > LIMITS.cells + LIMITS.territories) {
    return refuse('map.tooManyCells', { limit: LIMITS.cells })
  }
  draft.territories = [...placed, ...added]
  forgetTheGround(draft)
  if (overPicture && draft.map?.kind === 'picture') draft.map.grid = grid
  else {
    dropMap(draft)
    draft.map = { kind: 'generated', seed, grid }
  }
  return ok(undefined)
}

/** Removes the map and its picture. The history keeps the picture while an undo can restore it. */
function dropMap(draft: Campaign): void {
  delete draft.map
  for (const id of Object.keys(draft.pictures)) Reflect.deleteProperty(draft.pictures, id)
}

const generateMap = defineCommand(
  z.object({ regions: z.int().min(2).max(LIMITS.territories) }),
  ({ draft, before }, { regions }) => {
    const drawn = drawMap(draft, before, regions)
    return drawn.ok
      ? ok(say('change.mapGenerated', { count: territoriesInPlay(draft).length }))
      : drawn
  },
)

const generateGrid = defineCommand(
  z.object({ grid: gridSchema, overPicture: z.boolean().optional() }),
  ({ draft, before }, { grid, overPicture }) => {
    const drawn = drawGrid(draft, before, grid, overPicture)
    return drawn.ok ? ok(say('change.mapGenerated', { count: grid.columns * grid.rows })) : drawn
  },
)

/** Puts pins on the picture in place of its grid, or draws a region around each pin. */
const pinPicture = defineCommand(
  z.object({ regions: z.int().min(2).max(LIMITS.territories), outlined: z.boolean() }),
  ({ draft, before }, { regions, outlined }) => {
    const { map, pictures } = before
    if (map?.kind !== 'picture') return refuse('map.noPicture')
    const keepsItsPins = !map.grid && territoriesInPlay(before).length >= regions
    const drawn = keepsItsPins ? ok(undefined) : drawMap(draft, before, regions)
    if (!drawn.ok) return drawn
    Object.assign(draft.pictures, pictures)
    draft.map = withoutUndefined({ ...map, grid: undefined, outlined })
    return ok(say('change.mapPictured'))
  },
)

const pixels = z.int().min(16).max(LIMITS.picturePixels)

const setMapPicture = defineCommand(
  z.object({ url: pictureSchema, width: pixels, height: pixels }),
  ({ draft, before }, { url, width, height }) => {
    const grid = before.map?.grid
    const plan = {
      kind: 'picture',
      pictureId: 'picture-1',
      width,
      height,
      ...(grid && { grid }),
    } as const
    dropMap(draft)
    draft.pictures[plan.pictureId] = url
    draft.map = plan
    const unsited = territoriesInPlay(draft).filter(({ at }) => !at && !grid)
    for (const [at, site] of evenSites(plan, unsited.length).entries()) {
      present(unsited[at]).at = site
    }
    return ok(say('change.mapPictured'))
  },
)

const removeMap = defineCommand(z.looseObject({}), ({ draft, before }) => {
  dropBlankCells(draft, before)
  if (draft.territories.length > LIMITS.territories) {
    return refuse('territory.tooMany', { limit: LIMITS.territories })
  }
  dropMap(draft)
  return ok(say('change.mapRemoved'))
})

/** Deals a free territory to each active player who has none: at random or, on a map, `apart` from each other. */
const dealTerritories = defineCommand(
  z.object({ apart: z.boolean().optional() }),
  (workspace, { apart }) => {
    const { before } = workspace
    const [owners, ground] = [holdingsAfter(before), groundAfter(before)]
    const random = seededRandom(before.seed, 'deal', before.lastId)
    const free = random
      .shuffle(
        territoriesInPlay(before).filter(
          ({ id }) => !owners.has(id) && ground.terrainOf(id) !== 'sea',
        ),
      )
      .map(({ id }) => id)
    const landless = random
      .shuffle(activePlayers(before).filter(({ id }) => realmOf(before, id).length === 0))
      .slice(0, free.length)
    const starts = apart ? farApart(ground, free, [...owners.keys()], landless.length) : free
    const settled = allOf(
      landless.map((player, at) => giveStartingPlace(workspace, player, present(starts[at]))),
    )
    return settled.ok ? ok(say('change.territoriesDealt', { count: landless.length })) : settled
  },
)

/** Gives a player their starting place, and the forces that the club starts with if they have none. */
function giveStartingPlace(
  workspace: Workspace,
  player: Player,
  regionId: string,
): Result<unknown> {
  const { homeValue, startingForces } = nextTurnSettings(workspace.before)
  grantTerritories(workspace, [regionId], player.id)
  if (homeValue > 0) groundChangeNow(workspace).values[regionId] = homeValue
  const hasAForce = standingForces(workspace.before).some(({ ownerId }) => ownerId === player.id)
  return allOf(
    range(hasAForce ? 0 : startingForces).map(() => addForce(workspace, player, { regionId })),
  )
}

export const mapCommands = {
  generateMap,
  generateGrid,
  pinPicture,
  setMapPicture,
  removeMap,
  dealTerritories,
}
