/** Commands that paint the map: its terrain, its values, its borders and its owners. */
import { z } from 'zod'
import { LIMITS } from '../../core/limits'
import { unique } from '../../core/lists'
import { say, type Facts } from '../../core/message'
import { allOf, ok, present, type Result } from '../../core/result'
import { groundAfter } from '../map/ground'
import { holdingsAfter } from '../map/holdings'
import { findRegion, territoryOf } from '../map/territories'
import { borderKey, BORDERS, regionValueSchema, TERRAINS, type GroundChange } from '../model/ground'
import { idSchema } from '../model/ids'
import { findPlayer } from '../model/lookup'
import type { Campaign } from '../model/schema'
import { defineCommand, type Workspace } from './define'
import { grantTerritories } from './territories'

const regionIds = z.array(idSchema).min(1).max(LIMITS.cells)

/** What is painted now counts from the next turn's marches on. */
export function groundChangeNow({ draft, before }: Workspace): GroundChange {
  const round = before.rounds.length
  draft.ground ??= []
  if (draft.ground.at(-1)?.round !== round) {
    draft.ground.push({ round, terrain: {}, values: {}, borders: {} })
  }
  return present(draft.ground.at(-1))
}

function checkRegions(campaign: Campaign, ids: string[]): Result<Facts> {
  const regions = allOf(unique(ids).map((id) => findRegion(campaign, id)))
  return regions.ok
    ? ok({ count: regions.value.length, name: present(regions.value[0]).name })
    : regions
}

const paintTerrain = defineCommand(
  z.object({ regionIds, terrain: z.enum(TERRAINS) }),
  (workspace, { regionIds, terrain }) => {
    const facts = checkRegions(workspace.before, regionIds)
    if (!facts.ok) return facts
    const ground = groundAfter(workspace.before)
    for (const id of regionIds.filter((it) => ground.terrainOf(it) !== terrain)) {
      groundChangeNow(workspace).terrain[id] = terrain
    }
    return ok(say('change.painted', { ...facts.value, what: say(`ground.terrain.${terrain}`) }))
  },
)

const setRegionValues = defineCommand(
  z.object({ regionIds, value: regionValueSchema }),
  (workspace, { regionIds, value }) => {
    const facts = checkRegions(workspace.before, regionIds)
    if (!facts.ok) return facts
    for (const id of regionIds) groundChangeNow(workspace).values[id] = value
    return ok(
      say('change.painted', { ...facts.value, what: say('ground.worth', { count: value }) }),
    )
  },
)

const paintOwner = defineCommand(
  z.object({ regionIds, ownerId: idSchema.nullable() }),
  (workspace, { regionIds, ownerId }) => {
    const { before } = workspace
    const [facts, owner] = [
      checkRegions(before, regionIds),
      ownerId ? findPlayer(before, ownerId) : ok(undefined),
    ]
    if (!facts.ok) return facts
    if (!owner.ok) return owner
    const changed = unique(regionIds).filter(
      (id) => holdingsAfter(before).get(id) !== owner.value?.id,
    )
    grantTerritories(workspace, changed, ownerId)
    return ok(
      say('change.painted', { ...facts.value, what: owner.value?.name ?? say('territory.nobody') }),
    )
  },
)

/** Sets each border along a path. One between regions that do not touch links them, as a sea lane does. */
const setBorders = defineCommand(
  z.object({ path: regionIds.min(2), border: z.enum(BORDERS) }),
  (workspace, { path, border }) => {
    const facts = checkRegions(workspace.before, path)
    if (!facts.ok) return facts
    const ground = groundAfter(workspace.before)
    for (const [at, toId] of path.slice(1).entries()) {
      const fromId = present(path[at])
      if (fromId === toId || (ground.borderBetween(fromId, toId) ?? 'closed') === border) continue
      groundChangeNow(workspace).borders[borderKey(fromId, toId)] = border
    }
    const [from = '', to = ''] = [path[0], path.at(-1)].map(
      (id = '') => territoryOf(workspace.before, id).name,
    )
    return ok(say('change.bordersSet', { from, to, what: say(`ground.border.${border}`) }))
  },
)

export const groundCommands = { paintTerrain, setRegionValues, paintOwner, setBorders }
