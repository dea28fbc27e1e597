/** One army as the fold leaves it: today, after some round, or as some battle began. */

import { present } from '../../core/result'
import type { Campaign } from '../model/schema'
import { trackOf } from '../model/tracks'
import type { TrackEntry } from '../progress/accounts'
import type { Fold, Moment } from '../progress/fold'
import type { ArmyBook, Inconsistency, OwedChoice, OwedRoll } from '../progress/register'
import { entriesBySubject, wholeFold } from '../progress/state'
import { UNHURT, type UnitRecord } from '../progress/unit-record'

export class ArmyRecord {
  readonly #fold: Fold
  readonly #moment: Moment

  /** A battle that is in no round yet finds the army as it stood after `lastRound`. */
  constructor(
    private readonly campaign: Campaign,
    readonly armyId: string,
    lastRound = campaign.rounds.length,
    battleId = '',
  ) {
    this.#fold = wholeFold(campaign)
    const { moments } = this.#fold
    this.#moment = present(
      moments.get(battleId) ?? moments.get(Math.min(lastRound, campaign.rounds.length)),
    )
  }

  /** What is owed and what no longer fits are those of today. */
  get #book(): ArmyBook {
    return this.#fold.register.bookOf(this.armyId)
  }

  get owed(): OwedRoll[] {
    return this.#book.owed
  }

  get choices(): OwedChoice[] {
    return this.#book.choices
  }

  get inconsistencies(): Inconsistency[] {
    return this.#book.inconsistencies
  }

  get battlesOwingDice(): Set<string> {
    return this.#book.battlesOwingDice
  }

  /** The account of the army's tracks, supply among them. */
  get entries(): TrackEntry[] {
    const entries = entriesBySubject(this.#fold.accounts.entries).get(this.armyId) ?? []
    return entries.filter(({ index }) => index < this.#moment.entries)
  }

  balance(trackId: string, subjectId = this.armyId): number {
    const entries = entriesBySubject(this.#fold.accounts.entries).get(subjectId)
    const last = entries?.findLast(
      (it) => it.trackId === trackId && it.index < this.#moment.entries,
    )
    return last?.balance ?? trackOf(this.campaign, trackId).start ?? 0
  }

  /** The record of a unit, a force or a region. With no id, it is that of the army itself. */
  unit(id = this.armyId): UnitRecord {
    const all = this.#fold.register.events.get(id) ?? []
    const events = all.slice(0, all.findLastIndex(({ index }) => index < this.#moment.events) + 1)
    return {
      ...(events.at(-1)?.after ?? UNHURT),
      events,
      trackValue: (trackId) => this.balance(trackId, id),
    }
  }
}
