/** How the sample's players lay out their forces, march, and spend on the map. */
import { groupBy, leastBy, unique } from '../../core/lists'
import { present } from '../../core/result'
import type { Random } from '../../dice/random'
import { distance } from '../../table/geometry'
import { offersFor } from '../armies/offers'
import type { Command } from '../commands/perform'
import { judgeOrder, nextTurnSettings, subjectOfForce } from '../forces/orders'
import { standingForces } from '../forces/standing-forces'
import { groundAfter } from '../map/ground'
import { holdingsAfter, realmOf } from '../map/holdings'
import { atlasOf } from '../map/regions'
import { routesFrom } from '../map/routes'
import { currentRoster } from '../model/lookup'
import type { Campaign } from '../model/schema'

type Now = () => Campaign

/** Shares each army's units among its forces, and gives each starting place a depot and a road inland. */
export function* deploy(now: Now): Generator<Command> {
  const { depotMark, recovery } = nextTurnSettings(now())
  for (const [owner, forces] of groupBy(standingForces(now()), (force) => force.owner)) {
    const units = recovery === 'all' ? [] : (currentRoster(now(), owner)?.units ?? [])
    for (const [at, { id: forceId }] of units.length > 0 ? forces.entries() : []) {
      const unitIds = units.filter((_, place) => place % forces.length === at).map(({ id }) => id)
      yield { type: 'editForce', forceId, changes: { unitIds } }
    }
    const homeId = forces[0]?.regionId
    if (!homeId || !depotMark) continue
    yield { type: 'adjust', change: { kind: 'mapMark', subjectId: homeId, name: depotMark } }
    const road = routeTo(now(), homeId, centreOfTheMap(now()))
    if (road.length > 0) yield { type: 'setBorders', path: [homeId, ...road], border: 'road' }
  }
}

function centreOfTheMap(campaign: Campaign): string {
  const { regions, width, height } = present(atlasOf(campaign))
  return present(leastBy(regions, ({ heart }) => distance(heart, [width / 2, height / 2])))
    .territory.id
}

function routeTo(campaign: Campaign, fromId: string, toId: string): string[] {
  return routesFrom(groundAfter(campaign), nextTurnSettings(campaign), fromId)(toId) ?? []
}

/** Every other force makes for the middle of the map. The rest take the land nearby, or an action. */
export function* giveOrders(now: Now, random: Random): Generator<Command> {
  const campaign = now()
  for (const [at, force] of standingForces(campaign).entries()) {
    const { id: forceId, regionId, ownerId } = force
    if (!regionId) {
      const [home] = realmOf(campaign, ownerId)
      if (home) yield { type: 'editForce', forceId, changes: { regionId: home.id } }
      continue
    }
    const free = groundAfter(campaign)
      .waysOutOf(regionId)
      .filter((id) => holdingsAfter(campaign).get(id) !== ownerId)
    const goalId = at % 2 === 1 && free.length > 0 ? random.pick(free) : centreOfTheMap(campaign)
    const { steps } = judgeOrder(campaign, force, { path: routeTo(campaign, regionId, goalId) })
    const offer = offersFor(campaign, subjectOfForce(force)).find(({ isOpen }) => isOpen)
    const acts = offer && (steps.length === 0 || random.between(1, 6) === 1)
    const order = acts
      ? { path: [], actionId: offer.action.id }
      : { path: steps.map((step) => step.regionId) }
    yield { type: 'giveOrder', forceId, order }
  }
}

/** Each player takes the actions that they can afford on and around their land, a few at most. */
export function* expand(now: Now, random: Random): Generator<Command> {
  if (!now().actions.some(({ of }) => of === 'region')) return
  for (const { id, armyId } of now().players.flatMap((player) => [player, player, player])) {
    const near = groundAfter(now()).stepsFrom(
      realmOf(now(), id).map((it) => it.id),
      1,
    )
    const choices = [...near.keys()].flatMap((regionId) =>
      offersFor(now(), { armyId, regionId })
        .filter(({ isOpen, cost, funds }) => isOpen && cost <= funds)
        .map(({ action }) => ({ actionId: action.id, regionId })),
    )
    if (choices.length > 0) yield { type: 'takeAction', armyId, ...random.pick(choices) }
  }
}

/** Clears the ground around each force, so that the first order tried on the sample needs no roll. */
export function* clearTheWay(campaign: Campaign): Generator<Command> {
  const [ground, settings] = [groundAfter(campaign), nextTurnSettings(campaign)]
  for (const fromId of unique(standingForces(campaign).flatMap(({ regionId }) => regionId ?? []))) {
    for (const id of ground
      .waysOutOf(fromId)
      .filter((it) => ground.crossing(fromId, it, settings)?.needs)) {
      yield { type: 'setBorders', path: [fromId, id], border: 'road' }
    }
  }
}
