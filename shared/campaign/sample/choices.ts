/** The choices that the sample's players make for their veterans. */

import type { Random } from '../../dice/random'
import { sumPoints } from '../../rosters/roster'
import { ArmyRecord } from '../armies/army-record'
import { offersFor, tablesFor } from '../armies/offers'
import { owedBy } from '../armies/owed-rolls'
import { armyAfter, everyArmy } from '../armies/veterans'
import type { Command } from '../commands/perform'
import { rosterAt } from '../model/lookup'
import type { Battle, Campaign, Unit } from '../model/schema'
import { settingsAt } from '../model/settings'
import { isOfKind } from '../progress/marks'

/** Where a list is a pool, each player takes the general, and then whatever fits the budget. */
export function* pickForces(
  campaign: Campaign,
  battle: Battle,
  random: Random,
): Generator<Command> {
  if (settingsAt(campaign, campaign.rounds.length).poolLimit === 0) return
  for (const side of battle.sides) {
    for (const seat of side.seats) {
      const units = random
        .shuffle(rosterAt(campaign, seat)?.units ?? [])
        .sort((a, b) => Number(b.general ?? false) - Number(a.general ?? false))
      const taken = units.reduce<Unit[]>(
        (force, unit) => (sumPoints([...force, unit]) <= side.budget ? [...force, unit] : force),
        [],
      )
      const benched = units.filter((unit) => !taken.includes(unit)).map(({ id }) => id)
      yield { type: 'pickForce', battleId: battle.id, playerId: seat.playerId, benched }
    }
  }
}

export function* settleWhatIsOwed(now: () => Campaign): Generator<Command> {
  const rolls = everyArmy(now()).flatMap(({ owed }) => owed)
  if (rolls.length > 0) yield { type: 'rollOnTables', rolls }
  for (const { armyId, unitId, kind } of owedBy(now()).choices) {
    const mark = new ArmyRecord(now(), armyId).unit(unitId).marks.find((it) => isOfKind(it, kind))
    if (mark) {
      yield {
        type: 'adjust',
        change: { kind: 'unmark', armyId, unitId, markId: mark.id, name: mark.name, chosen: true },
      }
    }
  }
}

/** A unit rolls at will once it has 2 or more to add to the dice. */
export function* tryTheirLuck(campaign: Campaign): Generator<Command> {
  const { id, table } = tablesFor(campaign, 'unit').find(({ isAskedFor }) => !isAskedFor) ?? {}
  const plus = table?.plus
  if (!id || !plus) return
  const rolls = campaign.players.flatMap((player) =>
    armyAfter(campaign, player)
      .veterans.filter(({ record, absence }) => !absence && record.trackValue(plus) >= 2)
      .map(({ unit }) => ({ armyId: player.armyId, unitId: unit.id, table: id, atWill: true })),
  )
  if (rolls.length > 0) yield { type: 'rollOnTables', rolls }
}

/** Each player who can afford two of them takes one action for their army. */
export function* spend(now: () => Campaign): Generator<Command> {
  for (const { armyId } of now().players) {
    const offer = offersFor(now(), { armyId }).findLast(
      ({ isOpen, cost, funds }) => isOpen && 2 * cost <= funds,
    )
    if (offer) yield { type: 'takeAction', actionId: offer.action.id, armyId }
  }
}
