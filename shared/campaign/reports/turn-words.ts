/** Orders, marches, retreats and forces in sentences. */
import { groupBy } from '../../core/lists'
import { inClauses, inSequence, say, type Message } from '../../core/message'
import { present } from '../../core/result'
import { asMessage, type Wording } from '../../core/wording'
import type { JudgedOrder } from '../forces/orders'
import type { ForceSize } from '../forces/standing-forces'
import { mapHistoryOf } from '../map/map-history'
import type { Retreat } from '../map/retreats'
import { territoriesById } from '../map/territories'
import { forceName, type March, type MarchRoll, type Turn } from '../model/forces'
import { playerOf } from '../model/lookup'
import { tracksOnTheMap } from '../model/parts-in-use'
import type { Campaign } from '../model/schema'
import { stateAfter } from '../progress/state'

export function regionName(campaign: Campaign, id: string | undefined): Wording | Message {
  return id ? (territoriesById(campaign.territories).get(id)?.name ?? '?') : say('forces.offTheMap')
}

/** "Raven Ford → Wolf Wood" */
function describePath(campaign: Campaign, [first, ...others]: string[]): Message {
  const start = say('app.text', { text: regionName(campaign, first) })
  return others.reduce(
    (soFar, id) => say('turn.path', { soFar, next: regionName(campaign, id) }),
    start,
  )
}

/** What an order costs, and the rolls that it needs. */
export function describeEffort({ cost, pace, steps }: JudgedOrder): Message {
  const rolls = steps.flatMap(({ needs }) => (needs ? say('orders.needs', { needs }) : []))
  return inClauses(say('orders.cost', { cost, pace }), rolls)
}

export function describeRoll(
  campaign: Campaign,
  { order, fromId }: March,
  { step, needs }: MarchRoll,
): Message {
  const region = regionName(campaign, order.path[step - 1] ?? fromId)
  return say(step === 0 ? 'turn.rollToLeave' : 'turn.rollToEnter', { region, needs })
}

function describeMarch(campaign: Campaign, march: March): Message {
  const { fromId, path, halt } = march
  const facts = {
    name: forceName(campaign, march.forceId),
    path: describePath(campaign, [fromId, ...path]),
  }
  const told = say(path.length > 0 ? 'turn.marches' : 'turn.stays', facts)
  return inSequence(told, halt ? [say(`turn.halt.${halt}`)] : [])
}

function describeRetreat(campaign: Campaign, { forceId, path }: Retreat): Message {
  const name = forceName(campaign, forceId)
  return path.length > 0
    ? say('turn.fallsBack', { name, region: regionName(campaign, path.at(-1)) })
    : say('turn.scattered', { name })
}

/** One line for each player who took some regions by entering them. */
export function describeCaptures(campaign: Campaign, { captures }: Turn): Message[] {
  return [...groupBy(Object.keys(captures), (id) => captures[id] ?? '')].map(([playerId, ids]) => {
    const [first, ...others] = ids.map((id) => say('app.text', { text: regionName(campaign, id) }))
    return say('turn.takes', {
      name: playerOf(campaign, playerId).name,
      regions: inClauses(present(first), others),
    })
  })
}

export function retreatsIn(campaign: Campaign, round: number): (Retreat & { fromId: string })[] {
  const { retreats } = mapHistoryOf(campaign)
  return (campaign.rounds[round - 1]?.battles ?? []).flatMap(({ id, territoryId: fromId = '' }) =>
    (retreats.get(id) ?? []).map((retreat) => ({ ...retreat, fromId })),
  )
}

/** What a round did to the forces that pass the test: their actions, their marches and their retreats. */
export function describeTurn(
  campaign: Campaign,
  round: number,
  isTold: (forceId: string) => boolean = () => true,
): Message[] {
  const actions = campaign.adjustments.flatMap(({ round: own, change }) =>
    own === round && change.kind === 'action' && change.forceId && isTold(change.forceId)
      ? say('turn.acts', {
          name: forceName(campaign, change.forceId),
          action: change.action.name,
          region: regionName(campaign, change.regionId),
        })
      : [],
  )
  const marches = (campaign.rounds[round - 1]?.turn?.marches ?? []).filter(
    ({ forceId, order }) => isTold(forceId) && order.path.length > 0,
  )
  const retreats = retreatsIn(campaign, round).filter(({ forceId }) => isTold(forceId))
  return [
    ...actions,
    ...marches.map((march) => describeMarch(campaign, march)),
    ...retreats.map((retreat) => describeRetreat(campaign, retreat)),
  ]
}

/** The tracks and the marks of a force or a region. A region's tracks are left out while they are untouched. */
export function describeState(
  campaign: Campaign,
  of: 'force' | 'region',
  id: string,
  round?: number,
): Message[] {
  const state = stateAfter(campaign, round)
  const tracks = tracksOnTheMap(campaign, of).flatMap(({ id: trackId, name, start = 0 }) => {
    const value = state.balanceOf(trackId, id)
    return of === 'region' && value === start ? [] : say('track.value', { name, value })
  })
  return [...state.marksOn(id).map(({ name }) => asMessage(name)), ...tracks]
}

export function describeSize({ veterans, budget, strength }: ForceSize): Message {
  const size =
    strength === undefined
      ? say('count.points', { count: budget })
      : say('forces.strength', { count: strength })
  return veterans.length > 0
    ? inClauses(say('count.units', { count: veterans.length }), [size])
    : size
}
