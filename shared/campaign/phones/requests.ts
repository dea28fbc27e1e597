/**
 * All that a phone may ask. A request names no player and no army: it acts for the holder of the link,
 * and becomes a command only if what it touches is theirs.
 */
import { z } from 'zod'
import { RefereedBattle } from '../../battle/battle'
import { fingerprint } from '../../core/hash'
import { LIMITS } from '../../core/limits'
import { ok, refuse, type Result } from '../../core/result'
import { offersFor } from '../armies/offers'
import { owedBy } from '../armies/owed-rolls'
import { ArmyRecord } from '../armies/army-record'
import { armyAfter, priceOf } from '../armies/veterans'
import { fateChangeSchema } from '../commands/aftermath'
import type { Command } from '../commands/perform'
import { standingForces } from '../forces/standing-forces'
import { idSchema } from '../model/ids'
import { rosterAt } from '../model/lookup'
import { isFought, isSettled } from '../model/state-of-play'
import { resultSchema, type Battle, type Campaign, type Player } from '../model/schema'
import { SUPPLY } from '../model/tracks'
import { isOfKind } from '../progress/marks'
import { isTooDear } from '../reports/purchases'
import { mayBuyBack, regionsWithinReach } from './army-page'
import { possibleOpponents, tablesOf, yetToShowTheirList, type OwnTable } from './own-table'
import { ownTrackCells } from './player-page'

const word = z.string().max(100)
const dice = z
  .array(z.number())
  .max(LIMITS.unitsPerRoster * 10)
  .optional()

function request<Type extends string, Fields extends z.ZodRawShape>(
  type: Type,
  fields: Fields,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Fields, z.core.$strict> {
  return z.strictObject({ type: z.literal(type), ...fields })
}

const battleId = idSchema
const tableRequestSchema = z.discriminatedUnion('type', [
  request('claimResult', { battleId, result: resultSchema }),
  request('withdrawClaim', { battleId }),
  request('showListAtTable', { battleId }),
  request('pickForce', { battleId, benched: z.array(idSchema) }),
  request('openDesk', { battleId, standIns: z.tuple([z.array(word), z.array(word)]).optional() }),
  request('takeStep', {
    battleId,
    after: z.int(),
    /** The fingerprint of the log as the phone saw it, since steps may have been taken back and others played. */
    seen: word.optional(),
    step: word,
    input: z.record(word, z.unknown()),
    dice,
  }),
  request('takeBack', { battleId, keep: z.int() }),
  request('musterAgain', { battleId }),
  request('recordFates', {
    battleId,
    fates: z.record(idSchema, fateChangeSchema.omit({ started: true }).strict()),
  }),
  request('rollRecovery', { battleId }),
])
type TableRequest = z.output<typeof tableRequestSchema>

const subject = { unitId: idSchema.optional(), regionId: idSchema.optional() }
export const playerRequestSchema = z.discriminatedUnion('type', [
  ...tableRequestSchema.options,
  request('sayHere', { isHere: z.boolean() }),
  request('withdrawList', {}),
  request('addGame', { round: z.int(), opponentId: idSchema }),
  request('enterTrack', { round: z.int(), trackId: word, amount: z.number() }),
  request('roll', { ...subject, forceId: idSchema.optional(), table: word, round: z.int(), dice }),
  request('loseMark', { unitId: idSchema.optional(), markId: word }),
  request('takeAction', { ...subject, actionId: idSchema }),
  request('reinforce', { unitId: idSchema, amount: z.int().min(1) }),
  request('giveOrder', {
    round: z.int(),
    forceId: idSchema,
    path: z.array(idSchema),
    actionId: idSchema.optional(),
  }),
])
export type PlayerRequest = z.output<typeof playerRequestSchema>

export const NOT_YOURS = 'phone.notYours'
const notYours = refuse(NOT_YOURS)

export function commandFor(
  campaign: Campaign,
  player: Player,
  asked: PlayerRequest,
): Result<Command> {
  const { id: playerId, armyId } = player
  switch (asked.type) {
    case 'sayHere':
      return ok({ ...asked, playerId })
    case 'withdrawList':
      return ok({ type: 'sendList', playerId, list: null })
    case 'addGame': {
      const { round, opponentId } = asked
      const isFree = possibleOpponents(campaign, playerId).some(({ id }) => id === opponentId)
      if (!isFree || round !== campaign.rounds.length) return notYours
      return ok({ type: 'seatBattle', round, sides: [[playerId], [opponentId]], keep: true })
    }
    case 'enterTrack': {
      const { round, trackId, amount } = asked
      const cell = ownTrackCells(campaign, player).find((it) => it.trackId === trackId)
      if (!cell || round !== campaign.rounds.length) return notYours
      return ok({
        type: 'enterTracks',
        round,
        cells: [{ trackId, subjectId: cell.subjectId, amount }],
      })
    }
    case 'roll': {
      const { unitId, forceId, regionId, table, round, dice } = asked
      const isOwed = owedBy(campaign, [player]).rolls.some(
        (it) => it.unitId === unitId && it.forceId === forceId && it.regionId === regionId,
      )
      const roll = { armyId, unitId, forceId, regionId, table, round, dice }
      return isOwed ? ok({ type: 'rollOnTables', rolls: [roll] }) : refuse('aftermath.nothingOwed')
    }
    case 'loseMark':
      return markToLose(campaign, player, asked)
    case 'takeAction':
      return affordableAction(campaign, player, asked)
    case 'reinforce':
      return affordableStrength(campaign, player, asked)
    case 'giveOrder': {
      const { round, forceId, path, actionId } = asked
      const isOwn = standingForces(campaign).some(
        (it) => it.id === forceId && it.ownerId === playerId,
      )
      if (!isOwn) return notYours
      // An order that waited on a phone with no network must not be carried out a turn late.
      if (round !== campaign.rounds.length + 1) return refuse('phone.turnIsOver')
      return ok({ type: 'giveOrder', forceId, order: { path, actionId } })
    }
    default: {
      const table = tablesOf(campaign, playerId).find(({ battle }) => battle.id === asked.battleId)
      return table ? commandAtTable(campaign, table, asked) : notYours
    }
  }
}

function commandAtTable(campaign: Campaign, table: OwnTable, asked: TableRequest): Result<Command> {
  const { battle, seat } = table
  const { playerId } = seat
  if (asked.type === 'recordFates' || asked.type === 'rollRecovery') {
    const own = rosterAt(campaign, seat)?.units.map(({ id }) => id) ?? []
    const named = asked.type === 'recordFates' ? Object.keys(asked.fates) : []
    if (!named.every((id) => own.includes(id))) return notYours
    if (asked.type === 'recordFates' && changesDice(battle, asked.fates)) {
      return refuse('phone.diceStand')
    }
    return isFought(battle) ? ok({ ...asked, playerId }) : refuse('phone.needsResult')
  }
  if (isSettled(battle)) return refuse('claim.settled')
  switch (asked.type) {
    case 'claimResult': {
      const { result } = asked
      const isPlayed = result.kind === 'scores' || (result.kind === 'winner' && !result.walkover)
      return isPlayed ? ok({ ...asked, playerId }) : notYours
    }
    case 'withdrawClaim':
    case 'showListAtTable':
    case 'pickForce':
      return ok({ ...asked, playerId })
    default:
      return yetToShowTheirList(campaign, table).length > 0
        ? refuse('phone.listsNotShown')
        : commandAtTheDesk(table, asked)
  }
}

/** A player may add recovery dice. Only the organizer changes those that are there. */
function changesDice({ fates }: Battle, changes: Record<string, { dice?: number[] }>): boolean {
  return Object.entries(changes).some(
    ([id, { dice }]) => dice && fates?.[id]?.dice?.some((face, at) => face !== dice[at]),
  )
}

function commandAtTheDesk(
  { battle, seat }: OwnTable,
  asked: Extract<TableRequest, { type: 'openDesk' | 'takeStep' | 'takeBack' | 'musterAgain' }>,
): Result<Command> {
  const steps = battle.desk?.log.length ?? 0
  // A player takes back one step at a time, so a request that arrives late removes no more than that.
  if (asked.type === 'takeBack' && asked.keep !== steps - 1) return refuse('step.outOfTurn')
  if (asked.type !== 'takeStep') return ok(asked)
  const { seen, ...step } = asked
  if (seen && seen !== fingerprint(battle.desk?.log)) return refuse('step.outOfTurn')
  if (step.step !== 'battle.close') return ok(step)

  // Signing the scores reports them, and the other side has to agree.
  if (!battle.desk || asked.after !== steps) return refuse('step.outOfTurn')
  const refereed = new RefereedBattle(battle.scenario, battle.desk)
  const signed = refereed.take(asked.step, asked.input, [])
  if (!signed.ok) return signed
  const { signedScores: scores, tally } = refereed
  if (!scores) return refuse('step.outOfTurn')
  const result = { kind: 'scores', scores, routed: tally.routed } as const
  return ok({ type: 'claimResult', battleId: battle.id, playerId: seat.playerId, result })
}

type Asked<Type> = Extract<PlayerRequest, { type: Type }>

function markToLose(
  campaign: Campaign,
  player: Player,
  { unitId, markId }: Asked<'loseMark'>,
): Result<Command> {
  const { armyId } = player
  for (const { kind, round } of owedBy(campaign, [player]).choices.filter(
    (it) => it.unitId === unitId,
  )) {
    const { marks } = new ArmyRecord(campaign, armyId).unit(unitId)
    const mark = marks.find((it) => it.id === markId && isOfKind(it, kind))
    if (!mark) continue
    const change = {
      kind: 'unmark',
      armyId,
      unitId,
      markId,
      name: mark.name,
      chosen: true,
    } as const
    return ok({ type: 'adjust', change, round })
  }
  return refuse('aftermath.nothingOwed')
}

/** The organizer may overspend for a player. The player may not. */
function affordableAction(
  campaign: Campaign,
  player: Player,
  asked: Asked<'takeAction'>,
): Result<Command> {
  const { actionId, unitId, regionId } = asked
  const isOwn = regionId
    ? !unitId && regionsWithinReach(campaign, player.id).includes(regionId)
    : !unitId || armyAfter(campaign, player).veterans.some(({ unit }) => unit.id === unitId)
  if (!isOwn) return notYours
  const subject = { armyId: player.armyId, unitId, regionId }
  const offer = offersFor(campaign, subject).find(({ action }) => action.id === actionId)
  if (offer && isTooDear(offer)) {
    return refuse('phone.tooDear', { cost: offer.cost, funds: offer.funds })
  }
  return ok({ type: 'takeAction', actionId, ...subject })
}

function affordableStrength(
  campaign: Campaign,
  player: Player,
  asked: Asked<'reinforce'>,
): Result<Command> {
  const { army, veterans } = armyAfter(campaign, player)
  const veteran = veterans.find(({ unit }) => unit.id === asked.unitId)
  if (!veteran || !mayBuyBack(campaign, veteran)) return notYours
  const [cost, funds] = [priceOf(veteran, asked.amount), army.balance(SUPPLY)]
  return cost > funds
    ? refuse('phone.tooDear', { cost, funds })
    : ok({ ...asked, playerId: player.id })
}
