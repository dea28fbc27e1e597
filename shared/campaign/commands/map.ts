import { z } from 'zod'
import { LIMITS } from '../../core/limits'
import { say } from '../../core/message'
import { ok, present, refuse } from '../../core/result'
import { seededRandom } from '../../dice/random'
import { holdingsAfter, realmOf, territoriesInPlay } from '../map/holdings'
import { placeNames } from '../map/place-names'
import { evenSites } from '../map/sites'
import { activePlayers } from '../model/lookup'
import { pictureSchema } from '../model/picture'
import type { Campaign } from '../model/schema'
import { findScenario } from '../scenarios/scenarios'
import { defineCommand, newId } from './define'
import { addTerritory, grant } from './territories'

/** Gives every territory its site, once those that the count calls for have been added. */
export function drawMap(draft: Campaign, before: Campaign, count: number): void {
  // The last id differs at each try, so that drawing again gives another country.
  const random = seededRandom(before.seed, 'map', newId(draft, 'map'))
  const taken = new Set(before.territories.map(({ name }) => JSON.stringify(name)))
  const names = placeNames(random).filter(({ name }) => !taken.has(JSON.stringify(name)))
  for (const { name, scenario } of names.slice(
    0,
    Math.max(count - territoriesInPlay(before).length, 0),
  )) {
    addTerritory(draft, name, scenario && findScenario(before, scenario).ok ? scenario : undefined)
  }
  const plan = { kind: 'generated', seed: random.between(0, 2 ** 30) } as const
  const territories = territoriesInPlay(draft)
  for (const [at, site] of evenSites(plan, territories.length).entries()) {
    present(territories[at]).at = site
  }
  dropMap(draft)
  draft.map = plan
}

/** Removes the map and its picture. The history keeps the picture while an undo can restore it. */
function dropMap(draft: Campaign): void {
  delete draft.map
  for (const id of Object.keys(draft.pictures)) Reflect.deleteProperty(draft.pictures, id)
}

const generateMap = defineCommand(
  z.object({ regions: z.int().min(2).max(LIMITS.territories) }),
  ({ draft, before }, { regions }) => {
    drawMap(draft, before, regions)
    if (draft.territories.length > LIMITS.territories) {
      return refuse('territory.tooMany', { limit: LIMITS.territories })
    }
    return ok(say('change.mapGenerated', { count: territoriesInPlay(draft).length }))
  },
)

const pixels = z.int().min(16).max(LIMITS.picturePixels)

const setMapPicture = defineCommand(
  z.object({ url: pictureSchema, width: pixels, height: pixels }),
  ({ draft }, { url, width, height }) => {
    const plan = { kind: 'picture', pictureId: 'picture-1', width, height } as const
    dropMap(draft)
    draft.pictures[plan.pictureId] = url
    draft.map = plan
    const unsited = territoriesInPlay(draft).filter(({ at }) => !at)
    for (const [at, site] of evenSites(plan, unsited.length).entries()) {
      present(unsited[at]).at = site
    }
    return ok(say('change.mapPictured'))
  },
)

const removeMap = defineCommand(z.looseObject({}), ({ draft }) => {
  dropMap(draft)
  return ok(say('change.mapRemoved'))
})

/** Deals a free territory at random to each active player who has none. */
const dealTerritories = defineCommand(z.looseObject({}), (workspace) => {
  const { before } = workspace
  const owners = holdingsAfter(before)
  const random = seededRandom(before.seed, 'deal', before.lastId)
  const free = random.shuffle(territoriesInPlay(before).filter(({ id }) => !owners.has(id)))
  const landless = random
    .shuffle(activePlayers(before).filter(({ id }) => realmOf(before, id).length === 0))
    .slice(0, free.length)
  for (const [at, { id }] of landless.entries()) grant(workspace, present(free[at]).id, id)
  return ok(say('change.territoriesDealt', { count: landless.length }))
})

export const mapCommands = { generateMap, setMapPicture, removeMap, dealTerritories }
