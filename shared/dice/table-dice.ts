/** The dice of a club's table: some dice of any size, added up, or a D66. */

import Fraction from 'fraction.js'
import { range } from '../core/lists'
import { ok, present, refuse, type Result } from '../core/result'
import type { Chance } from './odds'
import type { Random } from './random'

export interface TableDice {
  count: number
  faces: number
  /** The first die gives the tens and the second the units. */
  isD66: boolean
}

const MOST = { count: 10, faces: 100 }

/** Reads "2D6", "d3" or "D66". Undefined for anything else. */
export function parseDice(text: string): TableDice | undefined {
  const [, times, size] = /^\s*(\d{0,2})\s*d\s*(\d{1,3})\s*$/i.exec(text) ?? []
  const [count, faces] = [Number(times || 1), Number(size)]
  if (faces === 66) return count === 1 ? { count: 2, faces: 6, isD66: true } : undefined
  const isSound = count >= 1 && count <= MOST.count && faces >= 2 && faces <= MOST.faces
  return isSound ? { count, faces, isD66: false } : undefined
}

function withDie({ isD66 }: TableDice, soFar: number, face: number): number {
  return (isD66 ? 10 * soFar : soFar) + face
}

/** In how many ways the dice can give each total. */
function waysOf(dice: TableDice): Map<number, bigint> {
  let ways = new Map([[0, 1n]])
  for (let die = 0; die < dice.count; die++) {
    const next = new Map<number, bigint>()
    for (const [soFar, count] of ways) {
      for (let face = 1; face <= dice.faces; face++) {
        const total = withDie(dice, soFar, face)
        next.set(total, (next.get(total) ?? 0n) + count)
      }
    }
    ways = next
  }
  return ways
}

export function oddsOfTotals(dice: TableDice): Chance<number>[] {
  const whole = BigInt(dice.faces) ** BigInt(dice.count)
  return [...waysOf(dice)].map(([outcome, ways]) => ({ outcome, p: new Fraction(ways, whole) }))
}

export function throwDice({ count, faces }: TableDice, random: Random): number[] {
  return range(count).map(() => random.between(1, faces))
}

export interface TypedThrow {
  /** Empty where only the total was given. */
  dice: number[]
  total: number
}

/** Takes one number for each die or, for several dice, their total alone. */
export function readThrow(dice: TableDice, typed: number[]): Result<TypedThrow> {
  const [total] = typed
  if (total !== undefined && typed.length === 1 && dice.count > 1) {
    return waysOf(dice).has(total) ? ok({ dice: [], total }) : refuse('dice.notATotal', { total })
  }
  if (typed.length !== dice.count) {
    return refuse('dice.wanted', { count: dice.count, given: typed.length })
  }
  const wrong = typed.findIndex((face) => !Number.isInteger(face) || face < 1 || face > dice.faces)
  if (wrong >= 0) {
    return refuse('dice.notOfThisDie', {
      place: wrong + 1,
      face: present(typed[wrong]),
      faces: dice.faces,
    })
  }
  return ok({ dice: typed, total: typed.reduce((soFar, face) => withDie(dice, soFar, face), 0) })
}
