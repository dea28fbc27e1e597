/** Replays an army's facts, round by round, to derive its state. None of this is stored. */
import { measureOf } from '../../battle/rule-sets'
import { range } from '../../core/lists'
import type { Adjusted, Adjustment, Fate, TableRoll } from '../model/aftermath-facts'
import type { TableName } from '../model/dice-tables'
import { everyListing, isFought, rosterAt } from '../model/lookup'
import type { Battle, Campaign, Unit } from '../model/schema'
import { settingsAt } from '../model/settings'
import type { TrackEntry } from '../progress/accounts'
import { stateAfter } from '../progress/state'
import { outcomesOf, type Outcome } from '../results/verdict'
import { factsOf, type Attendance } from './army-facts'
import { reckon } from './reckoning'
import { blankRecord, measureFor, strengthOf, type Listed, type UnitRecord } from './unit-record'

export interface OwedRoll {
  armyId: string
  unitId: string
  table: TableName
  round: number
}

/** A fact that the rest of the army's past no longer bears out. */
export type Inconsistency = { round: number } & (
  | { kind: 'losses'; battle: Battle; unit: Unit; lost: number; strength: number }
  | { kind: 'best'; battle: Battle; unit: Unit }
  | { kind: 'roll'; roll: TableRoll }
  | { kind: 'overspent' | 'overbought'; adjustment: Adjustment }
)

export class ArmyRecord {
  readonly inconsistencies: Inconsistency[] = []
  /** The rolls that units have earned and not yet made. */
  readonly owed: OwedRoll[] = []
  readonly battlesOwingDice = new Set<string>()
  readonly #units = new Map<string, UnitRecord>()
  /** How many honours each unit has earned, or has rolled ahead of earning them. */
  readonly #honours = new Map<string, number>()

  /** Builds the record as it stood after `lastRound` (by default, now), or as the battle `until` began. */
  constructor(
    private readonly campaign: Campaign,
    readonly armyId: string,
    private readonly lastRound = campaign.rounds.length,
    until?: string,
  ) {
    const { attendances, adjustments, rolls } = factsOf(campaign, armyId)
    for (const round of range(lastRound + 1)) {
      const inRound = <Fact extends { round: number }>(facts: Fact[]): Fact[] =>
        facts.filter((fact) => fact.round === round)
      for (const attendance of inRound(attendances)) {
        if (until && attendance.seated?.battle.id === until) return
        this.#fight(attendance)
      }
      if (until && round === lastRound) return
      for (const adjustment of inRound(adjustments)) this.#adjust(adjustment)
      this.#earnHonours(round)
      for (const roll of inRound(rolls)) this.#mark(roll)
    }
  }

  unit(id: string): UnitRecord {
    const record = this.#units.get(id) ?? blankRecord()
    this.#units.set(id, record)
    return record
  }

  /** The account of the army's tracks, supply among them. */
  get entries(): TrackEntry[] {
    return stateAfter(this.campaign, this.lastRound).entriesOf(this.armyId)
  }

  balance(trackId: string): number {
    return stateAfter(this.campaign, this.lastRound).balanceOf(trackId, this.armyId)
  }

  #fight({ round, seated }: Attendance): void {
    if (!seated || !isFought(seated.battle)) return
    const { battle, side, seat } = seated
    const outcome = outcomesOf(this.campaign, battle, round)?.[side]
    const roster = rosterAt(this.campaign, seat)
    for (const [id, record] of this.#units) {
      if (record.resting === 0 || battle.fates?.[id]) continue
      record.resting -= 1
      record.events.push({ kind: 'missed', round })
    }
    if (!roster || !outcome) return
    for (const unit of roster.units) {
      const fate = battle.fates?.[unit.id]
      if (fate) this.#suffer({ unit, roster }, { round, battle, outcome, fate })
    }
  }

  #suffer(
    listed: Listed,
    event: { round: number; battle: Battle; outcome: Outcome; fate: Fate },
  ): void {
    const { round, battle, outcome, fate } = event
    const { unit } = listed
    const record = this.unit(unit.id)
    const measure = measureOf(battle.conditions)
    const { strength } = strengthOf(this.campaign, listed, record, { round, measure })
    const { lost } = fate
    if (lost > strength) {
      this.inconsistencies.push({ kind: 'losses', round, battle, unit, lost, strength })
    }
    if (fate.best && outcome !== 'loss') {
      this.inconsistencies.push({ kind: 'best', round, battle, unit })
    }

    const options = settingsAt(this.campaign, round)
    const reckoning = reckon(fate, unit.character ?? false, outcome, options)
    record.missing[measureFor(unit, measure)] += Math.min(lost - reckoning.regained, strength)
    record.experience += reckoning.experience
    record.events.push({ kind: 'battle', ...event, ...reckoning })
    if (reckoning.diceOwed > 0) this.battlesOwingDice.add(battle.id)
    if (reckoning.table) this.#owe(unit.id, reckoning.table, round)
  }

  #adjust(adjustment: Adjustment): void {
    const { round, change } = adjustment

    if (change.kind !== 'experience' && change.kind !== 'strength') return
    const record = this.unit(change.unitId)
    record.events.push({ kind: 'adjustment', round, adjustment })
    if (change.kind === 'strength') this.#reinforce(adjustment, change)
    else record.experience = Math.max(record.experience + change.amount, 0)
  }

  #reinforce(
    adjustment: Adjustment,
    { unitId, amount, measure, cost }: Adjusted<'strength'>,
  ): void {
    const { round } = adjustment
    const record = this.unit(unitId)
    const listed = everyListing(this.campaign, this.armyId).get(unitId)
    if (!listed) return
    const { full, strength } = strengthOf(this.campaign, listed, record, { round, measure })
    record.missing[measure] -= Math.max(Math.min(amount, full - strength), -strength)
    if (cost === undefined) return

    if (amount > full - strength) {
      this.inconsistencies.push({ kind: 'overbought', round, adjustment })
    } else if (this.#isOverspent(adjustment)) {
      this.inconsistencies.push({ kind: 'overspent', round, adjustment })
    }
  }

  #isOverspent(purchase: Adjustment): boolean {
    const paid = stateAfter(this.campaign).entryOf(purchase)
    return paid !== undefined && paid.balance - paid.amount + paid.asked < 0
  }

  #earnHonours(round: number): void {
    const { experience: isOn, honourSteps } = settingsAt(this.campaign, Math.max(round, 1))
    for (const [id, { experience }] of isOn ? this.#units : []) {
      const earned = honourSteps.filter((step) => step <= experience).length
      while (this.#honoursOf(id) < earned) {
        this.#honours.set(id, this.#honoursOf(id) + 1)
        this.#owe(id, 'honours', round)
      }
    }
  }

  #honoursOf(unitId: string): number {
    return this.#honours.get(unitId) ?? 0
  }

  #owe(unitId: string, table: TableName, round: number): void {
    this.owed.push({ armyId: this.armyId, unitId, table, round })
  }

  #mark(roll: TableRoll): void {
    const { unitId, table, round, mark } = roll
    const due = this.owed.findLastIndex((each) => each.unitId === unitId && each.table === table)
    if (due >= 0) this.owed.splice(due, 1)
    else this.inconsistencies.push({ kind: 'roll', round, roll })
    // An honour that came too early is not earned a second time.
    if (due < 0 && table === 'honours') this.#honours.set(unitId, this.#honoursOf(unitId) + 1)

    const record = this.unit(unitId)
    record.events.push({ kind: 'roll', round, roll })
    if (roll.lifted) return
    if (mark.effect === 'miss') record.resting += Math.abs(mark.by)
    else record.marks.push(mark)
  }
}
