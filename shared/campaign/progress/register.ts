/** Keeps each unit's strength and marks as the fold goes, with what is owed and what does not fit. */

import { withoutUndefined } from '../../core/json'
import { mapValues } from '../../core/lists'
import type { Measure } from '../../rules/field'
import type { Adjustment, TableRoll } from '../model/aftermath-facts'
import type { MarkKind } from '../model/club-rules'
import type { Battle, Unit } from '../model/schema'
import type { Accounts } from './accounts'
import {
  UNHURT,
  type Happening,
  type HeldMark,
  type UnitEvent,
  type UnitState,
} from './unit-record'

/** A unit, a force, a region or, without any of them, the army. A force also names its region. */
export interface Subject {
  armyId: string
  unitId?: string
  forceId?: string
  regionId?: string
}

export const idOfSubject = ({ armyId, unitId, forceId, regionId }: Subject): string =>
  unitId ?? forceId ?? regionId ?? armyId

/** The subject alone, out of something that has more fields. */
export function subjectOf({ armyId, unitId, forceId, regionId }: Subject): Subject {
  return withoutUndefined({ armyId, unitId, forceId, regionId })
}

interface Owed extends Subject {
  round: number
  /** The game that it follows, if it follows one. */
  after?: string | null
}

export interface OwedRoll extends Owed {
  table: string
  /** Every table that may be rolled on instead, with the first. */
  tables: string[]
}

/** A mark is to be removed, and the player says which. */
export interface OwedChoice extends Owed {
  kind: MarkKind
}

/** A fact that the rest of the army's past no longer bears out. */
export type Inconsistency = { round: number } & (
  | { kind: 'losses'; battle: Battle; unit: Unit; lost: number; strength: number }
  | { kind: 'best' | 'dead'; battle: Battle; unit: Unit }
  | { kind: 'roll'; roll: TableRoll }
  /** `fits` is how much of a purchase of strength could stand. */
  | { kind: 'overspent' | 'overbought' | 'barred'; adjustment: Adjustment; fits?: number }
)

export interface ArmyBook {
  /** The units that have a past, in the order in which they came by it. */
  unitIds: Set<string>
  owed: OwedRoll[]
  choices: OwedChoice[]
  inconsistencies: Inconsistency[]
  battlesOwingDice: Set<string>
  /** Rolls made before they were earned. They are not owed a second time. */
  earlyRolls: TableRoll[]
}

export class Register {
  events = new Map<string, UnitEvent[]>()
  eventCount = 0
  /** Each change to the marks of a force or a region. */
  mapMarks = new Map<string, { round: number; marks: HeldMark[] }[]>()
  #states = new Map<string, UnitState>()
  #books = new Map<string, ArmyBook>()

  constructor(private readonly accounts: Accounts) {}

  resume(earlier: Register): void {
    this.events = mapValues(earlier.events, (events) => [...events])
    this.eventCount = earlier.eventCount
    this.mapMarks = new Map(earlier.mapMarks)
    this.#states = new Map(earlier.#states)
    this.#books = mapValues(earlier.#books, (book) => ({
      unitIds: new Set(book.unitIds),
      owed: [...book.owed],
      choices: [...book.choices],
      inconsistencies: [...book.inconsistencies],
      battlesOwingDice: new Set(book.battlesOwingDice),
      earlyRolls: [...book.earlyRolls],
    }))
  }

  bookOf(armyId: string): ArmyBook {
    let book = this.#books.get(armyId)
    if (!book) {
      book = {
        unitIds: new Set(),
        owed: [],
        choices: [],
        inconsistencies: [],
        battlesOwingDice: new Set(),
        earlyRolls: [],
      }
      this.#books.set(armyId, book)
    }
    return book
  }

  stateOf(subject: Subject): UnitState {
    return this.#states.get(idOfSubject(subject)) ?? UNHURT
  }

  /** A state is never changed in place, so that each event can keep the one that it left. */
  change(subject: Subject, changes: Partial<UnitState>): void {
    const id = idOfSubject(subject)
    this.#states.set(id, { ...this.stateOf(subject), ...changes })
    if (!changes.marks || !(subject.forceId ?? subject.regionId)) return
    const change = { round: this.accounts.round, marks: changes.marks }
    this.mapMarks.set(id, [...(this.mapMarks.get(id) ?? []), change])
  }

  /** Adds to what a unit lacks; a negative amount makes it good. */
  weaken(subject: Subject, measure: Measure, amount: number): void {
    const { missing } = this.stateOf(subject)
    if (amount !== 0) {
      this.change(subject, { missing: { ...missing, [measure]: missing[measure] + amount } })
    }
  }

  /** Runs some work on a subject, and writes it down. A rule that changed nothing is left out. */
  record(subject: Subject, round: number, work: () => Happening): void {
    const [before, start] = [this.stateOf(subject), this.accounts.entries.length]
    const happening = work()
    const [after, entries] = [this.stateOf(subject), this.accounts.entries.slice(start)]
    if (happening.kind === 'rule' && after === before && entries.length === 0) return
    const id = idOfSubject(subject)
    const events = this.events.get(id) ?? []
    events.push(
      Object.assign(happening, { round, index: this.eventCount++, entries, before, after }),
    )
    this.events.set(id, events)
    if (subject.unitId) this.bookOf(subject.armyId).unitIds.add(subject.unitId)
  }

  /** Settles a roll that was owed. One that was not, and was not made at will, no longer fits. */
  settle(roll: TableRoll): void {
    if (roll.atWill) return
    const { owed, inconsistencies, earlyRolls } = this.bookOf(roll.armyId)
    const due = owed.findLastIndex(
      (it) => idOfSubject(it) === idOfSubject(roll) && it.tables.includes(roll.table),
    )
    if (due >= 0) return void owed.splice(due, 1)
    inconsistencies.push({ kind: 'roll', round: roll.round, roll })
    earlyRolls.push(roll)
  }

  /** The roll may already have been made, before a correction: in this round, or ever if it is earned once. */
  owe(roll: OwedRoll, mayBeMade?: 'ever' | 'thisRound'): void {
    const book = this.bookOf(roll.armyId)
    const isIt = (made: TableRoll): boolean =>
      idOfSubject(made) === idOfSubject(roll) &&
      roll.tables.includes(made.table) &&
      (mayBeMade === 'ever' || made.round === roll.round)
    const early = mayBeMade && book.earlyRolls.find(isIt)
    if (!early) return void book.owed.push(roll)
    book.earlyRolls = book.earlyRolls.filter((it) => it !== early)
    if (early.round < roll.round) return
    book.inconsistencies = book.inconsistencies.filter(
      (it) => it.kind !== 'roll' || it.roll !== early,
    )
  }
}
