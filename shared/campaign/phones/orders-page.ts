/** A player's private report, and the orders of their own forces. */
import type { Message } from '../../core/message'
import type { Wording } from '../../core/wording'
import { offersFor } from '../armies/offers'
import { judgeOrder, orderOf, subjectOfForce } from '../forces/orders'
import { battlesAwaited, standingForces, type StandingForce } from '../forces/standing-forces'
import { groundAfter } from '../map/ground'
import { territoryOf } from '../map/territories'
import { hasForces } from '../model/parts-in-use'
import type { Campaign } from '../model/schema'
import { sideReportOf, type SideReport } from '../reports/side-report'
import { describeEffort } from '../reports/turn-words'

interface Named {
  id: string
  name: Wording
}

export interface ForceOrder {
  forceId: string
  name: string
  place: Wording
  path: Named[]
  actionId?: string
  /** What the path costs, or why the order is illegal. */
  verdict?: Message
  isLegal: boolean
  /** The regions that the path can go on to, within the force's pace. */
  nextSteps: Named[]
  actions: Named[]
}

export interface OrdersPage {
  /** The round that the orders are for. */
  round: number
  report: SideReport
  orders: ForceOrder[]
}

export function ordersPageOf(campaign: Campaign, playerId: string): OrdersPage | undefined {
  if (!hasForces(campaign)) return undefined
  return {
    round: campaign.rounds.length + 1,
    report: sideReportOf(campaign, playerId),
    orders: standingForces(campaign)
      .filter(({ id, ownerId }) => ownerId === playerId && !battlesAwaited(campaign).has(id))
      .flatMap((force) => (force.regionId ? orderFor(campaign, force, force.regionId) : [])),
  }
}

function orderFor(campaign: Campaign, force: StandingForce, startId: string): ForceOrder {
  const order = orderOf(campaign, force.id)
  const { path, actionId } = order
  const judged = judgeOrder(campaign, force, order)
  const named = (id: string): Named => ({ id, name: territoryOf(campaign, id).name })
  const isWithinPace = (id: string): boolean =>
    !judgeOrder(campaign, force, { path: [...path, id] }).fault
  return {
    forceId: force.id,
    name: force.name,
    place: named(startId).name,
    path: path.map(named),
    actionId,
    verdict: judged.fault ?? (path.length > 0 ? describeEffort(judged) : undefined),
    isLegal: !judged.fault,
    nextSteps: groundAfter(campaign)
      .waysOutOf(path.at(-1) ?? startId)
      .filter(isWithinPace)
      .map(named),
    actions: offersFor(campaign, subjectOfForce(force))
      .filter(({ action, isOpen }) => isOpen || action.id === actionId)
      .map(({ action: { id, name } }) => ({ id, name })),
  }
}
