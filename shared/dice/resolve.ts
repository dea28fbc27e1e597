/** Reads a roll with real dice: those that players threw, or those drawn from a seed. */
import { LIMITS } from '../core/limits'
import { range, sum } from '../core/lists'
import { ok, present, refuse, type Result } from '../core/result'
import type { Random } from './random'
import { firstPools, readDie, type Part, type Pool, type Roll } from './roll'

/** A pool as it fell. It has fewer faces than dice while some are still to be typed. */
export interface Throw extends Pool {
  faces: number[]
  value: number
}

export interface Resolved<Outcome> {
  outcome: Outcome
  dice: number[]
  throws: Throw[]
}

export function withinLimits<Outcome>(roll: Roll<Outcome>): Result<Roll<Outcome>> {
  const pool = firstPools(roll.part).find(({ dice }) => dice > LIMITS.dicePerPool)
  return pool
    ? refuse('dice.poolTooLarge', { found: pool.dice, limit: LIMITS.dicePerPool })
    : ok(roll)
}

export function resolve<Outcome>(roll: Roll<Outcome>, dice: number[]): Result<Resolved<Outcome>> {
  const wrong = dice.findIndex((face) => !Number.isInteger(face) || face < 1 || face > 6)
  if (wrong >= 0) return refuse('dice.notAFace', { place: wrong + 1, face: present(dice[wrong]) })
  const { outcome, throws, undecided } = withDice(roll, dice)
  const facts = { count: sum(throws.map((each) => each.dice)), given: dice.length }
  if (undecided) return refuse('dice.wantedAtLeast', facts)
  if (facts.count !== dice.length) return refuse('dice.wanted', facts)
  return ok({ outcome: outcome as Outcome, dice, throws })
}

export function rollWith<Outcome>(roll: Roll<Outcome>, random: Random): Resolved<Outcome> {
  const { outcome, throws } = walk(roll.part, (count) =>
    range(count).map(() => random.between(1, 6)),
  )
  return { outcome: outcome as Outcome, dice: throws.flatMap((each) => each.faces), throws }
}

/** The pools that the dice typed so far lead to, the unfinished ones included. */
export function throwsSoFar(roll: Roll<unknown>, dice: number[]): Throw[] {
  return withDice(roll, dice).throws
}

interface Walked {
  outcome: unknown
  throws: Throw[]
  /** The dice ran out where they would have decided whether to roll on. */
  undecided: boolean
}

function withDice(roll: Roll<unknown>, dice: number[]): Walked {
  let used = 0
  return walk(roll.part, (count) => dice.slice(used, (used += count)))
}

function walk(root: Part, take: (count: number) => number[]): Walked {
  const throws: Throw[] = []
  let short = false
  let undecided = false

  function throwPool(pool: Pool): number {
    const faces = take(pool.dice)
    const valueOf = (dice: number[]): number =>
      dice.reduce((soFar, face) => readDie(soFar, face, pool.reading), 0)
    if (pool.dice > 0) throws.push({ ...pool, faces, value: valueOf(faces) })
    short ||= faces.length < pool.dice
    // A die not yet typed stands in as a 1, so that a rule never sees a total that dice cannot give.
    return valueOf(range(pool.dice).map((at) => faces[at] ?? 1))
  }

  function loop(start: unknown, next: (state: unknown) => Part | undefined): unknown {
    let state = start
    for (let part = next(state); part && !short; part = next(state)) state = read(part)
    undecided ||= short
    return state
  }

  function read(part: Part): unknown {
    switch (part.kind) {
      case 'certain':
        return part.value
      case 'pool':
        return throwPool(part.pool)
      case 'map':
        return part.convert(read(part.part))
      case 'both':
        return part.parts.map(read)
      case 'rerollWhile':
        return loop(read(part.part), (value) => (part.again(value) ? part.part : undefined))
      case 'repeat':
        return loop(part.start, part.next)
    }
  }

  const outcome = read(root)
  return { outcome, throws, undecided }
}
