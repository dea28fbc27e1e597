/** Commands for a turn's orders. */
import { z } from 'zod'
import { isSameJson } from '../../core/json'
import { inSequence, say } from '../../core/message'
import { allOf, ok, present, refuse } from '../../core/result'
import { isHold, orderOf } from '../forces/orders'
import { planTurn } from '../forces/plan-turn'
import { findForce, standingForces } from '../forces/standing-forces'
import { findRegion } from '../map/territories'
import { planOf } from '../model/calendar'
import { dieSchema, orderSchema } from '../model/forces'
import { idSchema } from '../model/ids'
import { takesOrders } from '../model/parts-in-use'
import { endingOf } from '../standings/ending'
import { addAdjustment } from './adjustments'
import { defineCommand, roundNumber } from './define'
import { RoundSeating } from './round-seating'
import { openRound } from './rounds'

/** An illegal order is kept too, since the organizer may yet force it. */
const giveOrder = defineCommand(
  z.object({ forceId: idSchema, order: orderSchema }),
  ({ draft, before }, { forceId, order }) => {
    const force = findForce(before, forceId)
    if (!force.ok) return force
    const known = allOf(order.path.map((id) => findRegion(before, id)))
    if (!known.ok) return known
    if (isHold(order)) Reflect.deleteProperty(draft.orders ?? {}, forceId)
    else if (!isSameJson(order, orderOf(before, forceId))) {
      draft.orders ??= {}
      draft.orders[forceId] = order
    }
    return ok(say('change.orderGiven', { name: force.value.name }))
  },
)

const resolveTurn = defineCommand(
  z.object({
    /** The round that the sender means, so that a double click does not resolve two. */
    round: roundNumber,
    dice: z.record(z.string().max(100), dieSchema).default({}),
    /** The regions whose lopsided battle is played all the same. */
    playedAnyway: z.array(idSchema).default([]),
    date: z.iso.date().optional(),
  }),
  (workspace, { round, dice, playedAnyway, date }) => {
    const { draft, before, today } = workspace
    const next = before.rounds.length + 1
    if (round !== next) return refuse('round.notNext', { round, next })
    if (standingForces(before).length === 0 && !takesOrders(before)) return refuse('forces.none')
    const opened = openRound(workspace, [], date ?? planOf(before, round).date ?? today)
    if (!opened.ok) return opened

    const { turn, actions, meetings } = planTurn(before, dice)
    const paired = present(draft.rounds.at(-1))
    Object.assign(paired, { turn: structuredClone(turn), open: false })
    for (const change of actions) addAdjustment(workspace, change, '', round)
    const battles = new RoundSeating(workspace, round).seatMeetings(meetings)
    for (const [at, { overwhelming: winner, regionId }] of meetings.entries()) {
      if (winner === undefined || playedAnyway.includes(regionId)) continue
      Object.assign(present(battles[at]), {
        result: { kind: 'winner', winner, walkover: true },
        entered: at + 1,
      })
    }
    // Whoever met no enemy has no game to make up.
    if (paired.unpaired.length > 0) paired.rests = [...paired.unpaired]
    delete draft.orders
    const summary = say('change.turnResolved', { round, count: meetings.length })
    return ok(inSequence(summary, endingOf(before) ? [say('change.pastTheEnd')] : []))
  },
)

export const turnCommands = { giveOrder, resolveTurn }
