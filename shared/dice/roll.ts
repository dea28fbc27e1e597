/**
 * A roll is a description, written once and read three ways: resolved with the
 * dice on the table (`resolve.ts`), rolled from a seed (the same), or turned
 * into exact odds (`odds.ts`).
 */

export const FACES = [1, 2, 3, 4, 5, 6]

/** How a handful of dice is read. Each gives one number, on which the odds branch. */
export type Reading = { kind: 'hits'; target: number } | { kind: 'sum' } | { kind: 'best' }

export interface Pool {
  dice: number
  reading: Reading
  /** Who throws it, or for whom: a role, a side or a unit's id. */
  by?: string
}

/** The interpreters' view, with the types erased; the builders below keep them straight. */
export type Part =
  | { kind: 'certain'; value: unknown }
  | { kind: 'pool'; pool: Pool }
  | { kind: 'map'; part: Part; convert: (value: unknown) => unknown }
  | { kind: 'both'; parts: [Part, Part] }
  | { kind: 'rerollWhile'; part: Part; again: (value: unknown) => boolean }
  | { kind: 'repeat'; start: unknown; next: (state: unknown) => Part | undefined }

export interface Roll<Outcome> {
  readonly part: Part
  map<Next>(convert: (outcome: Outcome) => Next): Roll<Next>
  /** Throws everything again for as long as the outcome is, say, a tie. */
  rerollWhile(again: (outcome: Outcome) => boolean): Roll<Outcome>
}

function describe<Outcome>(part: Part): Roll<Outcome> {
  return {
    part,
    map: (convert) =>
      describe({ kind: 'map', part, convert: (value) => convert(value as Outcome) }),
    rerollWhile: (again) =>
      describe({ kind: 'rerollWhile', part, again: (value) => again(value as Outcome) }),
  }
}

export function certain<Outcome>(value: Outcome): Roll<Outcome> {
  return describe({ kind: 'certain', value })
}

/** How many of the dice show the target or more. */
export function hits(dice: number, target: number, by?: string): Roll<number> {
  return describe({ kind: 'pool', pool: { dice, reading: { kind: 'hits', target }, by } })
}

export function total(dice: number, by?: string): Roll<number> {
  return describe({ kind: 'pool', pool: { dice, reading: { kind: 'sum' }, by } })
}

export function best(dice: number, by?: string): Roll<number> {
  return describe({ kind: 'pool', pool: { dice, reading: { kind: 'best' }, by } })
}

export function d6(by?: string): Roll<number> {
  return total(1, by)
}

/** Two rolls that do not depend on each other, thrown in order. */
export function both<First, Second>(
  first: Roll<First>,
  second: Roll<Second>,
): Roll<[First, Second]> {
  return describe({ kind: 'both', parts: [first.part, second.part] })
}

export function each<Outcome>(rolls: Roll<Outcome>[]): Roll<Outcome[]> {
  const add = (earlier: Roll<Outcome[]>, roll: Roll<Outcome>): Roll<Outcome[]> =>
    both(earlier, roll).map(([outcomes, outcome]) => [...outcomes, outcome])
  return rolls.reduce(add, certain([]))
}

/**
 * One roll, then another that depends on it, until `next` gives none. The odds
 * merge equal states, so a state should hold only what matters, as plain data.
 */
export function repeat<State>(
  start: State,
  next: (state: State) => Roll<State> | undefined,
): Roll<State> {
  return describe({ kind: 'repeat', start, next: (state) => next(state as State)?.part })
}

/** The pools of a roll's first throw, before any outcome calls for more. */
export function firstPools(part: Part | undefined): Pool[] {
  switch (part?.kind) {
    case 'pool':
      return [part.pool]
    case 'map':
    case 'rerollWhile':
      return firstPools(part.part)
    case 'both':
      return part.parts.flatMap(firstPools)
    case 'repeat':
      return firstPools(part.next(part.start))
    default:
      return []
  }
}

/** What one more die does to the number that a pool gives. */
export function readDie(soFar: number, face: number, reading: Reading): number {
  if (reading.kind === 'hits') return soFar + Number(face >= reading.target)
  return reading.kind === 'sum' ? soFar + face : Math.max(soFar, face)
}
