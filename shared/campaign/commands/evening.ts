/** What an evening with phones adds to a campaign: arrivals, lists sent in, and the round's clock. */
import { z } from 'zod'
import { isSameJson } from '../../core/json'
import { say } from '../../core/message'
import { ok, refuse } from '../../core/result'
import { idSchema } from '../model/ids'
import {
  activePlayers,
  findBattle,
  findPlayer,
  findRound,
  placeOf,
  playerIdsIn,
  playerOf,
  seatsOf,
} from '../model/lookup'
import { attendanceOf } from '../rounds/attendance'
import { assignOrClear, battleIn, defineCommand, roundNumber, snapshot } from './define'
import { listInputSchema } from './list-input'

const playerId = idSchema

/** A player who arrives is no longer noted as away from the round to come. */
const sayHere = defineCommand(
  z.object({ playerId, isHere: z.boolean() }),
  ({ draft, before, today }, { playerId, isHere }) => {
    const player = findPlayer(draft, playerId)
    if (!player.ok) return player
    assignOrClear(player.value, { hereOn: isHere ? today : null })
    const noted = attendanceOf(before)
    if (isHere && noted.absent.includes(playerId)) {
      draft.attendance = { ...noted, absent: noted.absent.filter((id) => id !== playerId) }
    }
    return ok(say(isHere ? 'change.arrived' : 'change.left', { name: player.value.name }))
  },
)

/** Notes as away from the round to come all who have not said today that they are here. */
const markOthersAbsent = defineCommand(
  z.object({ round: roundNumber }),
  ({ draft, before, today }, { round }) => {
    const noted = attendanceOf(before)
    if (round !== noted.round) return refuse('round.notNext', { round, next: noted.round })
    const absent = activePlayers(before)
      .filter(({ id, hereOn }) => hereOn !== today && !noted.arranged.flat(2).includes(id))
      .map(({ id }) => id)
    if (!isSameJson(absent, noted.absent)) draft.attendance = { ...noted, absent }
    return ok(say('change.othersAbsent', { count: absent.length, round: noted.round }))
  },
)

/** Leaves a list for the organizer to accept. With null, the one that waits is dropped. */
const sendList = defineCommand(
  z.object({ playerId, list: listInputSchema.nullable() }),
  ({ draft }, { playerId, list }) => {
    const player = findPlayer(draft, playerId)
    if (!player.ok) return player
    if (!isSameJson(snapshot(player.value.sentList), list)) {
      assignOrClear(player.value, { sentList: list })
    }
    return ok(say(list ? 'change.listSent' : 'change.listDropped', { name: player.value.name }))
  },
)

const showListAtTable = defineCommand(
  z.object({ battleId: idSchema, playerId }),
  ({ draft, before }, { battleId, playerId }) => {
    const found = findBattle(before, battleId)
    if (!found.ok) return found
    const { battle, number } = found.value
    const seat = seatsOf(battle).find((it) => it.playerId === playerId)
    if (!seat?.rosterId) return refuse('phone.notYours')
    // The consent names the list and the opponents, so that a change of either shows nothing new.
    const shownTo = { ...battle.listsShownTo, [seat.rosterId]: playerIdsIn(battle) }
    if (!isSameJson(shownTo, battle.listsShownTo)) battleIn(draft, battleId).listsShownTo = shownTo
    const { name } = playerOf(before, playerId)
    return ok(say('change.listShown', { name, place: placeOf(battle, number) }))
  },
)

const setClock = defineCommand(
  z.object({ round: roundNumber, endsAt: z.iso.datetime().nullable() }),
  ({ draft }, { round, endsAt }) => {
    const found = findRound(draft, round)
    if (!found.ok) return found
    assignOrClear(found.value.round, { clockEndsAt: endsAt })
    return ok(say(endsAt ? 'change.clockSet' : 'change.clockStopped', { round }))
  },
)

export const eveningCommands = { sayHere, markOthersAbsent, sendList, showListAtTable, setClock }
