/** The past of a player or of a unit, in sentences. */
import { say, type Message } from '../../core/message'
import { opposite, SIDES } from '../../core/pair'
import { asMessage } from '../../core/wording'
import { describeAdjustment } from '../armies/adjustments'
import { describeMark } from '../armies/effects'
import type { UnitEvent } from '../armies/unit-record'
import { holdingsAfter, territoryOf } from '../map/holdings'
import type { Adjustment } from '../model/aftermath-facts'
import { namesOn, playerIdsOn, playerOf, rosterAt } from '../model/lookup'
import type { Battle, Campaign, Player } from '../model/schema'
import { describeResult, outcomesOf } from '../standings/verdict'

export interface PastEvent {
  /** The event's round; 0 means before the first round. */
  round: number
  headline: Message
  details: Message[]
  /** The organizer's own words: a report, or a reason. */
  note?: string
  adjustmentId?: string
}

export function playerHistory(campaign: Campaign, player: Player): PastEvent[] {
  const rounds = campaign.rounds.flatMap(({ battles, byes, absent }, index): PastEvent[] => {
    const round = index + 1
    if (byes.includes(player.id)) return [{ round, headline: say('outcome.bye'), details: [] }]
    if (absent.includes(player.id)) return [{ round, headline: say('round.absent'), details: [] }]
    return battles.flatMap((battle) => battleEvent(campaign, player, battle, round) ?? [])
  })
  const adjustments = campaign.adjustments
    .filter(
      ({ change }) =>
        (change.kind === 'points'
          ? change.playerId
          : change.kind === 'territory' && change.ownerId) === player.id,
    )
    .map((adjustment) => adjustmentEvent(campaign, adjustment))
  return [...rounds, ...adjustments, ...changesOfArmy(campaign, player)].sort(
    (a, b) => a.round - b.round,
  )
}

function battleEvent(
  campaign: Campaign,
  player: Player,
  battle: Battle,
  round: number,
): PastEvent | undefined {
  const side = SIDES.find((each) => playerIdsOn(battle.sides[each]).includes(player.id))
  if (side === undefined) return undefined
  const outcome = outcomesOf(campaign, battle, round)?.[side]
  const names = namesOn(campaign, battle.sides[opposite(side)])
  const allies = namesOn(campaign, battle.sides[side]).filter((name) => name !== player.name)
  const { result, report: note } = battle
  const details = [
    ...(allies.length > 0 ? [say('annals.with', { names: allies })] : []),
    ...(result?.kind === 'scores'
      ? [say('annals.scores', { result: describeResult(campaign, battle, result) })]
      : []),
    ...(outcome ? fateOfStake(campaign, player, battle, round) : []),
  ]
  const headline = outcome
    ? say('annals.battle', { outcome: say(`outcome.${outcome}`), names })
    : say('annals.toPlay', { names })
  return { round, headline, details, note }
}

function fateOfStake(
  campaign: Campaign,
  { id }: Player,
  { territoryId }: Battle,
  round: number,
): Message[] {
  if (!territoryId) return []
  const [had, has] = [round - 1, round].map(
    (it) => holdingsAfter(campaign, it).get(territoryId) === id,
  )
  const facts = { territory: territoryOf(campaign, territoryId).name }
  if (has) return [had ? say('annals.held', facts) : say('annals.took', facts)]
  return had ? [say('annals.lostLand', facts)] : []
}

function changesOfArmy(campaign: Campaign, { id }: Player): PastEvent[] {
  return campaign.armyChanges.flatMap(({ playerId, heirId, lastRound: round }) => {
    const nameOf = (of: string): { name: string } => ({ name: playerOf(campaign, of).name })
    const told = (headline: Message): PastEvent => ({ round, headline, details: [] })
    if (heirId === id) return told(say('annals.inherited', nameOf(playerId)))
    if (playerId !== id) return []
    return told(heirId ? say('annals.handedOver', nameOf(heirId)) : say('annals.newArmy'))
  })
}

export function adjustmentEvent(
  campaign: Campaign,
  { id, round, change, reason }: Adjustment,
): PastEvent {
  return {
    round,
    headline: describeAdjustment(campaign, change),
    details: [],
    note: reason,
    adjustmentId: id,
  }
}

export function describeUnitEvent(campaign: Campaign, unitId: string, event: UnitEvent): PastEvent {
  const { round } = event
  switch (event.kind) {
    case 'adjustment':
      return adjustmentEvent(campaign, event.adjustment)
    case 'missed':
      return { round, headline: say('army.missed'), details: [] }
    case 'roll': {
      const { table, mark } = event.roll
      const headline = say('army.rolled', {
        table: say(`diceTable.name.${table}`),
        mark: describeMark(mark),
      })
      return { round, headline, details: [asMessage(mark.text)] }
    }
    case 'battle': {
      const { battle, outcome, fate, regained, experience } = event
      const names = battle.sides
        .filter(
          ({ seats }) =>
            !seats.some((it) => rosterAt(campaign, it)?.units.some(({ id }) => id === unitId)),
        )
        .flatMap((side) => namesOn(campaign, side))
      const details = [
        say('army.fought', { started: fate.started, lost: fate.lost, regained }),
        ...(experience > 0 ? [say('army.earned', { count: experience })] : []),
      ]
      return {
        round,
        headline: say('annals.battle', { outcome: say(`outcome.${outcome}`), names }),
        details,
      }
    }
  }
}
