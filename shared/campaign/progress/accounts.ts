/** Keeps every track's balance as the fold goes, within its limits, and writes down each change. */

import { mapValues } from '../../core/lists'
import { wholeTimes, withoutNoise } from '../../core/numbers'
import { present } from '../../core/result'
import type { Adjustment, TableRoll } from '../model/aftermath-facts'
import type { ClubRule } from '../model/club-rules'
import { termsOf, type Settings } from '../model/settings'
import { POINTS, type Track, type TrackHolder, type TrackTerms } from '../model/tracks'
import type { PlayedGame } from './games'

/** A player with the army and team that they had at the time, and perhaps a unit, a force or a region. Each has its own tracks. */
export type Holders = Partial<Record<TrackHolder, string>>

/** The fields are named, since a spread is several times slower and this runs for every unit. */
export function withUnit({ player, army, team }: Holders, unit: string | undefined): Holders {
  return { player, army, team, unit }
}

export type Cause =
  | { kind: 'start' | 'reset' | 'land' }
  | { kind: 'rule'; rule: ClubRule; game?: PlayedGame }
  | { kind: 'hand'; adjustment: Adjustment }
  | { kind: 'roll'; roll: TableRoll }

/** One line of a track's account. */
export interface TrackEntry {
  /** Its place among all the entries of the campaign. */
  index: number
  round: number
  trackId: string
  subjectId: string
  /** What the cause asked for. `amount` is less where a limit cut it. */
  asked: number
  amount: number
  balance: number
  /** The campaign points that it is worth, and the player or team that gets them. */
  points: number
  scorerId?: string
  cause: Cause
}

interface Account {
  balance: number
  /** What it has gained in the round `gainedIn`. */
  gained: number
  gainedIn: number
}

interface TrackBook {
  track: Track
  terms: TrackTerms
  accounts: Map<string, Account>
}

export class Accounts {
  entries: TrackEntry[] = []
  readonly #books = new Map<string, TrackBook>()
  #round = 0

  constructor(tracks: Iterable<Track>) {
    for (const track of tracks) this.#books.set(track.id, { track, terms: {}, accounts: new Map() })
  }

  get round(): number {
    return this.#round
  }

  /** Goes on from where another stopped, and leaves that one as it is. */
  resume(earlier: Accounts): void {
    this.entries = [...earlier.entries]
    for (const [id, { accounts }] of earlier.#books) {
      present(this.#books.get(id)).accounts = mapValues(accounts, (account) => ({ ...account }))
    }
  }

  /** Takes up a round's terms, and resets the tracks that ask for it. */
  openRound(round: number, settings: Settings): void {
    this.#round = round
    for (const book of this.#books.values()) {
      book.terms = termsOf(settings, book.track.id)
      // Round 1 keeps what was entered before it.
      if (book.terms.reset && round > 1) this.#reset(book)
    }
  }

  /** Writes down each track's start, so that a weighted one counts from the outset. */
  start(everyone: Holders[]): void {
    for (const book of this.#books.values()) {
      const { of, start } = book.track
      if (!start) continue
      for (const holders of everyone) {
        const subjectId = holders[of]
        if (!subjectId || book.accounts.has(subjectId)) continue
        book.accounts.set(subjectId, { balance: 0, gained: 0, gainedIn: 0 })
        this.#write(book, holders, start, start, { kind: 'start' })
      }
    }
  }

  valueOf(trackId: string, holders: Holders): number {
    const { track, accounts } = present(this.#books.get(trackId))
    return accounts.get(holders[track.of] ?? '')?.balance ?? track.start ?? 0
  }

  /** Gives the campaign points that the entry is worth to the player. */
  add(trackId: string, holders: Holders, asked: number, cause: Cause): number {
    const book = present(this.#books.get(trackId))
    const subjectId = holders[book.track.of]
    asked = withoutNoise(asked)
    if (!subjectId || asked === 0) return 0
    const account = this.#accountOf(book, subjectId)
    // What is entered before round 1 shares that round's cap.
    const round = Math.max(this.#round, 1)
    const gained = account.gainedIn === round ? account.gained : 0
    const amount = withinLimits(asked, account.balance, gained, book.terms)
    account.gained = gained + Math.max(amount, 0)
    account.gainedIn = round
    return this.#write(book, holders, asked, amount, cause)
  }

  /** Keeps the running total that rules read. The games themselves are the record of these points. */
  score(playerId: string, points: number): void {
    const account = this.#accountOf(present(this.#books.get(POINTS)), playerId)
    account.balance = withoutNoise(account.balance + points)
  }

  #accountOf({ track, accounts }: TrackBook, subjectId: string): Account {
    let account = accounts.get(subjectId)
    if (!account) {
      account = { balance: track.start ?? 0, gained: 0, gainedIn: 0 }
      accounts.set(subjectId, account)
    }
    return account
  }

  #reset(book: TrackBook): void {
    const { of, start = 0 } = book.track
    for (const [subjectId, { balance }] of book.accounts) {
      const amount = withoutNoise(start - balance)
      if (amount !== 0) this.#write(book, { [of]: subjectId }, amount, amount, { kind: 'reset' })
    }
  }

  #write(book: TrackBook, holders: Holders, asked: number, amount: number, cause: Cause): number {
    const { id: trackId, of } = book.track
    const subjectId = present(holders[of])
    const account = this.#accountOf(book, subjectId)
    const balance = withoutNoise(account.balance + amount)
    const weighed = cause.kind === 'reset' ? 0 : pointsBetween(account.balance, balance, book.terms)
    const points = trackId === POINTS ? amount : weighed
    const scorerId = of === 'team' ? subjectId : holders.player
    account.balance = balance
    this.entries.push({
      index: this.entries.length,
      round: this.#round,
      trackId,
      subjectId,
      asked,
      amount,
      balance,
      points,
      scorerId,
      cause,
    })
    if (of === 'team') return 0
    if (weighed !== 0 && scorerId) this.score(scorerId, weighed)
    return points
  }
}

/** A limit cuts a change short, and never turns a gain into a loss. */
function withinLimits(asked: number, balance: number, gained: number, terms: TrackTerms): number {
  const { min = -Infinity, max = Infinity, mostPerRound = Infinity } = terms
  if (asked < 0) return withoutNoise(Math.min(Math.max(asked, min - balance), 0))
  return withoutNoise(Math.max(Math.min(asked, max - balance, mostPerRound - gained), 0))
}

/** With `weightPer`, what is left over from one entry counts towards the next. */
function pointsBetween(from: number, to: number, { weight, weightPer }: TrackTerms): number {
  if (!weight) return 0
  const steps = weightPer ? wholeTimes(to, weightPer) - wholeTimes(from, weightPer) : to - from
  return withoutNoise(weight * steps)
}
