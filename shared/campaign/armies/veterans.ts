/** A roster's units as their past has left them. */
import { measureOf } from '../../battle/rule-sets'
import { sum } from '../../core/lists'
import { memoized } from '../../core/memo'
import { withDistinctNames } from '../../rosters/roster'
import type { Measure } from '../../rules/field'
import { armyIdAt, armyOf, rosterAt } from '../model/lookup'
import type { Battle, Campaign, Player, Roster, Seat, Unit } from '../model/schema'
import { usualConditions } from '../model/settings'
import { factsOf } from './army-facts'
import { ArmyRecord } from './army-record'
import { strengthOf, type Terms, type UnitRecord } from './unit-record'

export type Absence = 'dead' | 'resting' | 'spent'

export interface Veteran {
  /** The unit, with a name that tells it apart from its namesakes. */
  unit: Unit
  record: UnitRecord
  full: number
  strength: number
  /** The unit's cost, in proportion to its current strength. */
  cost: number | null
  /** Why it cannot take the field. */
  absence?: Absence
}

export const everyArmy = memoized((campaign: Campaign) =>
  Object.keys(campaign.armies).map((armyId) => new ArmyRecord(campaign, armyId)),
)

function veteransOf(campaign: Campaign, roster: Roster, army: ArmyRecord, terms: Terms): Veteran[] {
  return withDistinctNames(roster.units).map((unit, at) => {
    const record = army.unit(unit.id)
    const listed = { unit: roster.units[at] ?? unit, roster }
    const { full, strength } = strengthOf(campaign, listed, record, terms)
    return {
      unit,
      record,
      full,
      strength,
      cost: costOf(unit, strength, full),
      absence: absenceOf(record, strength),
    }
  })
}

function absenceOf({ marks, resting }: UnitRecord, strength: number): Absence | undefined {
  if (marks.some(({ effect }) => effect === 'death')) return 'dead'
  if (resting > 0) return 'resting'
  return strength === 0 ? 'spent' : undefined
}

function costOf({ points }: Unit, strength: number, full: number): number | null {
  return points === null || strength === full ? points : Math.round((points * strength) / full)
}

/** The supply that restores `amount` strength, rounded up; 0 if the unit has no positive cost. */
export function priceOf({ unit, full }: Veteran, amount: number): number {
  return Math.ceil((Math.max(unit.points ?? 0, 0) * amount) / full)
}

export function fieldedCost(veterans: Veteran[]): number {
  return sum(veterans.map(({ absence, cost }) => (absence ? 0 : (cost ?? 0))))
}

/** A seat's units as they take the field. Once losses are in, the recorded strengths stand. */
export function veteransAt(
  campaign: Campaign,
  battle: Battle,
  seat: Seat,
  round: number,
): Veteran[] {
  const roster = rosterAt(campaign, seat)
  if (!roster) return []
  const isQuick = campaign.quickBattles.some(({ id }) => id === battle.id)
  const army = isQuick
    ? new ArmyRecord(campaign, seat.armyId)
    : new ArmyRecord(campaign, seat.armyId, round, battle.id)
  const terms = { round, measure: measureOf(battle.conditions) }
  return veteransOf(campaign, roster, army, terms).map((veteran) => {
    const strength = battle.fates?.[veteran.unit.id]?.started
    if (!strength) return veteran
    const cost = costOf(veteran.unit, strength, veteran.full)
    return { ...veteran, strength, cost, absence: undefined }
  })
}

export interface ArmyView {
  army: ArmyRecord
  roster: Roster | undefined
  veterans: Veteran[]
  terms: Terms
}

/** The army that a player led after a round, with its list of the time; by default, today's. */
export function armyAfter(
  campaign: Campaign,
  player: Player,
  lastRound?: number,
  measure?: Measure,
): ArmyView {
  const isPast = lastRound !== undefined && lastRound < campaign.rounds.length
  const armyId = isPast ? armyIdAt(campaign, player, lastRound) : player.armyId
  const army = new ArmyRecord(campaign, armyId, lastRound)
  const roster = isPast
    ? lastFielded(campaign, armyId, lastRound)
    : armyOf(campaign, player).rosters.at(-1)
  const round = Math.max(lastRound ?? campaign.rounds.length, 1)
  const terms = { round, measure: measure ?? measureOf(usualConditions(campaign, round)) }
  return { army, roster, terms, veterans: roster ? veteransOf(campaign, roster, army, terms) : [] }
}

function lastFielded(campaign: Campaign, armyId: string, lastRound: number): Roster | undefined {
  const { seated } =
    factsOf(campaign, armyId).attendances.findLast((it) => it.round <= lastRound && it.seated) ?? {}
  return seated ? rosterAt(campaign, seated.seat) : campaign.armies[armyId]?.rosters[0]
}
