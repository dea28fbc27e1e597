import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'
import { hash } from '../core/hash'
import { present } from '../core/result'

export interface Random {
  /** A whole number from `min` to `max`, both included. */
  between(min: number, max: number): number
  pick<T>(items: readonly T[]): T
  shuffle<T>(items: readonly T[]): T[]
}

/** The same labels (a campaign's seed, a battle, a step) always give the same draws. */
export function seededRandom(...labels: (string | number)[]): Random {
  const generator = xoroshiro128plus(hash(labels.join('/')))
  // The first outputs of this generator mirror its seed; a jump leaves them behind.
  generator.jump()
  const between = (min: number, max: number): number => uniformInt(generator, min, max)
  return {
    between,
    pick: (items) => present(items[between(0, items.length - 1)]),
    shuffle: (items) => {
      const left = [...items]
      return items.flatMap(() => left.splice(between(0, left.length - 1), 1))
    },
  }
}
