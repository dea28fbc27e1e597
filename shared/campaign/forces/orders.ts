/** Whether an order is within the rules, and how much of it can be carried out if it is not. */
import { sum } from '../../core/lists'
import { say, type Message } from '../../core/message'
import { allOf, ok, type Result } from '../../core/result'
import { offersFor } from '../armies/offers'
import { groundAfter } from '../map/ground'
import { routesFrom } from '../map/routes'
import { findRegion, findRegionNamed, territoryOf } from '../map/territories'
import type { StoredAction } from '../model/actions'
import type { Order } from '../model/forces'
import { placeOf } from '../model/lookup'
import type { Campaign } from '../model/schema'
import { settingsAt, type Settings } from '../model/settings'
import type { Subject } from '../progress/register'
import { battlesAwaited, type StandingForce } from './standing-forces'

export interface JudgedOrder {
  /** What the whole path costs, and what the force may spend. */
  cost: number
  pace: number
  /** The part of the path that is attempted, with the roll that each step needs. */
  steps: { regionId: string; needs?: number }[]
  /** The action, if it is taken. */
  action?: StoredAction
  /** Why the order is illegal. It is still told of an order that the organizer has forced. */
  fault?: Message
}

const HOLD: Order = { path: [] }

export function orderOf({ orders }: Campaign, forceId: string): Order {
  return orders?.[forceId] ?? HOLD
}

export function isHold({ path, actionId }: Order): boolean {
  return path.length === 0 && !actionId
}

export function nextTurnSettings(campaign: Campaign): Settings {
  return settingsAt(campaign, campaign.rounds.length + 1)
}

/** An illegal order is carried out as far as it is legal, and a forced one in full. */
export function judgeOrder(campaign: Campaign, force: StandingForce, order: Order): JudgedOrder {
  const pace = force.pace ?? nextTurnSettings(campaign).pace
  if (!force.regionId) {
    return {
      cost: 0,
      pace,
      steps: [],
      fault: isHold(order) ? undefined : say('orders.fault.offTheMap'),
    }
  }
  const {
    cost,
    steps,
    legalSteps,
    fault: pathFault,
  } = judgePath(campaign, force.regionId, order.path, pace)
  const { action, fault: actionFault } = judgeAction(campaign, force, order.actionId)
  const awaited = isHold(order) ? undefined : battlesAwaited(campaign).get(force.id)
  const pinned =
    awaited && say('orders.fault.pinned', { place: placeOf(awaited.battle, awaited.number) })
  const isBusy = action && !actionFault && !action.marchOn && steps.length > 0
  const busy = isBusy ? say('orders.fault.wholeTurn', { name: action.name }) : undefined
  const fault = pinned ?? actionFault ?? busy ?? pathFault
  if (order.forced) return { cost, pace, steps, action, fault }
  return {
    ...{ cost, pace, fault },
    steps: (pinned ?? busy) ? [] : steps.slice(0, legalSteps),
    action: (pinned ?? actionFault) ? undefined : action,
  }
}

function judgePath(
  campaign: Campaign,
  startId: string,
  path: string[],
  pace: number,
): Pick<JudgedOrder, 'cost' | 'steps' | 'fault'> & { legalSteps: number } {
  const [ground, settings] = [groundAfter(campaign), nextTurnSettings(campaign)]
  const known = path.filter((id) => findRegion(campaign, id).ok)
  const crossings = known.map((id, at) => ground.crossing(known[at - 1] ?? startId, id, settings))
  const cost = sum(crossings.map((crossing) => crossing?.cost ?? 0))
  const steps = known.map((regionId, at) => ({ regionId, needs: crossings[at]?.needs }))
  let spent = 0
  const legalSteps = crossings.findIndex((crossing) => (spent += crossing?.cost ?? Infinity) > pace)
  const toId = known[legalSteps]
  if (!toId) return { cost, steps, legalSteps: steps.length }
  const fromId = known[legalSteps - 1] ?? startId
  const facts = {
    from: territoryOf(campaign, fromId).name,
    to: territoryOf(campaign, toId).name,
    cost,
    pace,
  }
  const cause = crossings[legalSteps]
    ? 'tooFar'
    : ground.borderBetween(fromId, toId)
      ? 'impassable'
      : 'apart'
  return { cost, steps, legalSteps, fault: say(`orders.fault.${cause}`, facts) }
}

function judgeAction(
  campaign: Campaign,
  force: StandingForce,
  actionId: string | undefined,
): Pick<JudgedOrder, 'action' | 'fault'> {
  if (!actionId) return {}
  const offer = offersFor(campaign, subjectOfForce(force)).find(
    ({ action }) => action.id === actionId,
  )
  if (!offer) return { fault: say('orders.fault.noAction') }
  const { action, isOpen, cost, funds } = offer
  if (!isOpen) return { action, fault: say('deed.barred', { name: action.name }) }
  const isTooDear = cost > 0 && cost > funds
  return {
    action,
    fault: isTooDear ? say('orders.fault.tooDear', { name: action.name, cost, funds }) : undefined,
  }
}

export function subjectOfForce({ id, owner, regionId }: StandingForce): Subject {
  return { armyId: owner.armyId, forceId: id, regionId }
}

/** Reads a line such as "Raven Ford, Wolf Wood" or "C7 C8". A region that is further off is reached by the cheapest way. */
export function readPath(campaign: Campaign, startId: string, typed: string): Result<string[]> {
  const parts = typed
    .split(/[,;>→]/)
    .map((part) => part.trim())
    .filter(Boolean)
  const names = parts.flatMap((part) =>
    /^([a-z]+\d+\s*)+$/i.test(part) ? part.split(/\s+/) : part,
  )
  const whole = findRegionNamed(campaign, typed)
  const regions = whole.ok
    ? ok([whole.value])
    : allOf(names.map((name) => findRegionNamed(campaign, name)))
  if (!regions.ok) return regions
  const [ground, settings] = [groundAfter(campaign), nextTurnSettings(campaign)]
  const path: string[] = []
  for (const { id } of regions.value) {
    const fromId = path.at(-1) ?? startId
    const isNext = ground.borderBetween(fromId, id) !== undefined
    path.push(...(isNext ? [id] : (routesFrom(ground, settings, fromId)(id) ?? [id])))
  }
  return ok(path)
}
