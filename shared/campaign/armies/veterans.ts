/** A roster's units as their past has left them. */
import { measureOf } from '../../battle/rule-sets'
import { range, sum, unique } from '../../core/lists'
import { memoized } from '../../core/memo'
import { present } from '../../core/result'
import type { Wording } from '../../core/wording'
import { withDistinctNames } from '../../rosters/roster'
import type { Measure } from '../../rules/field'
import type { TableRoll } from '../model/aftermath-facts'
import type { Mark } from '../model/dice-tables'
import { armyIdAt, armyOf, everyListing, rosterAt } from '../model/lookup'
import { firstOpenRound } from '../model/state-of-play'
import { unitTracks } from '../model/parts-in-use'
import type { Battle, Campaign, Player, Roster, Seat, Unit } from '../model/schema'
import { settingsAt, termsOf, usualConditions } from '../model/settings'
import { rankAt, type Track } from '../model/tracks'
import { shownMark } from '../progress/marks'
import { idOfSubject } from '../progress/register'
import {
  type HeldMark,
  strengthOf,
  type Terms,
  type UnitEvent,
  type UnitRecord,
} from '../progress/unit-record'
import { attendancesOf } from './army-facts'
import { ArmyRecord } from './army-record'

export type Absence = 'dead' | 'resting' | 'spent' | 'benched'

export interface Veteran {
  /** The unit, with a name that tells it apart from its namesakes. */
  unit: Unit
  record: UnitRecord
  /** Its marks, without the effects that no rule set in use would read. */
  marks: HeldMark[]
  /** Its value and rank on each of the campaign's unit tracks. */
  tracks: { track: Track; value: number; rank?: Wording }[]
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
  // Ranks change no figure, so today's army is shown with the ranks that were set last.
  const isToday = terms.round >= campaign.rounds.length
  const settings = settingsAt(
    campaign,
    isToday ? Math.max(firstOpenRound(campaign), terms.round) : terms.round,
  )
  return withDistinctNames(roster.units).map((unit, at) => {
    const record = army.unit(unit.id)
    const listed = { unit: roster.units[at] ?? unit, roster }
    const { full, strength } = strengthOf(campaign, listed, record, terms)
    const tracks = unitTracks(campaign).map((track) => {
      const value = record.trackValue(track.id)
      return { track, value, rank: rankAt(termsOf(settings, track.id), value, !unit.character) }
    })
    return {
      unit,
      record,
      marks: record.marks.map((mark) => shownMark(campaign, mark)),
      tracks,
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
    : new ArmyRecord(campaign, seat.armyId, round - 1, battle.id)
  const terms = { round, measure: measureOf(battle.conditions) }
  return veteransOf(campaign, roster, army, terms).map((veteran) => {
    const strength = battle.fates?.[veteran.unit.id]?.started
    if (seat.benched?.includes(veteran.unit.id)) {
      return { ...veteran, absence: veteran.absence ?? 'benched' }
    }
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
    attendancesOf(campaign, armyId).findLast((it) => it.round <= lastRound && it.seated) ?? {}
  return seated ? rosterAt(campaign, seated.seat) : campaign.armies[armyId]?.rosters[0]
}

/** The units that a later list has left out. They keep their past until they are retired. */
export function reservesOf(
  campaign: Campaign,
  { army, roster, terms }: ArmyView,
): (Veteran & { retired: boolean })[] {
  const { rosters, retired = [] } = present(campaign.armies[army.armyId])
  const earlier = rosters.slice(
    0,
    Math.max(
      rosters.findIndex((it) => it === roster),
      0,
    ),
  )
  const isLeftOut = (id: string, last: Roster): boolean =>
    everyListing(campaign, army.armyId).get(id)?.roster === last
  return earlier.flatMap((version) => {
    const units = version.units.filter(({ id }) => isLeftOut(id, version))
    return veteransOf(campaign, { ...version, units }, army, terms).map((it) => ({
      ...it,
      retired: retired.includes(it.unit.id),
    }))
  })
}

/** What a battle did to one unit, once it has its result and its aftermath. */
export function fightOf(
  campaign: Campaign,
  battle: Battle,
  { armyId }: Seat,
  unitId: string,
): (UnitEvent & { kind: 'battle' }) | undefined {
  const { events } = new ArmyRecord(campaign, armyId).unit(unitId)
  return events.flatMap((event) =>
    event.kind === 'battle' && event.battle.id === battle.id ? event : [],
  )[0]
}

/** The row that a roll gives, which a correction may have changed since it was made. */
export function markRolled(campaign: Campaign, roll: TableRoll): Mark {
  if (roll.plus === undefined) return roll.mark
  const { events } = new ArmyRecord(campaign, roll.armyId).unit(idOfSubject(roll))
  return (
    events.flatMap((it) => (it.kind === 'roll' && it.roll.id === roll.id ? it.mark : []))[0] ??
    roll.mark
  )
}

/** What is offered of a unit's lost strength: one, and as many as the army can afford. */
export function buyBackOffers(veteran: Veteran, funds: number): { count: number; cost: number }[] {
  const missing = veteran.absence === 'dead' ? 0 : veteran.full - veteran.strength
  const affordable = range(missing + 1).findLast((count) => priceOf(veteran, count) <= funds)
  return missing === 0
    ? []
    : unique([1, affordable || 1]).map((count) => ({ count, cost: priceOf(veteran, count) }))
}
