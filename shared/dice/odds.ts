/** Exact odds. They branch on what pools give, not on faces, and merge equal outcomes. */
import Fraction from 'fraction.js'
import { FACES, readDie, type Part, type Pool, type Roll } from './roll'

export interface Chance<Outcome> {
  outcome: Outcome
  p: Fraction
}

/** Whole-number weights: fractions would be reduced at every step, and are only at the last. */
type Weighted = [value: unknown, weight: bigint][]

export function oddsOf<Outcome>(roll: Roll<Outcome>): Chance<Outcome>[] {
  const weighted = weigh(roll.part)
  const whole = totalOf(weighted)
  return weighted.map(([outcome, weight]) => ({
    outcome: outcome as Outcome,
    p: new Fraction(weight, whole),
  }))
}

export function chanceOf<Outcome>(
  roll: Roll<Outcome>,
  test: (outcome: Outcome) => boolean,
): Fraction {
  return oddsOf(roll.map(test)).find(({ outcome }) => outcome)?.p ?? new Fraction(0)
}

/** The `count` likeliest outcomes, in their own order, and the chance of any other. */
export function likeliest<Outcome>(
  chances: Chance<Outcome>[],
  count: number,
): { kept: Chance<Outcome>[]; rest: Fraction } {
  const rare = chances.toSorted((a, b) => b.p.compare(a.p)).slice(count)
  return {
    kept: chances.filter((chance) => !rare.includes(chance)),
    rest: rare.reduce((sum, { p }) => sum.add(p), new Fraction(0)),
  }
}

/** As `35/108`; a certainty is `1/1`. */
export function fractionText(p: Fraction): string {
  return `${p.n}/${p.d}`
}

/** For display. Dividing as floats would overflow on long fractions. */
export function approximately(p: Fraction): number {
  return Number((p.n * 10n ** 15n) / p.d) / 1e15
}

function weigh(part: Part): Weighted {
  switch (part.kind) {
    case 'certain':
      return [[part.value, 1n]]
    case 'pool':
      return weighPool(part.pool)
    case 'map':
      return merged(weigh(part.part).map(([value, weight]) => [part.convert(value), weight]))
    case 'both':
      return crossed(weigh(part.parts[0]), weigh(part.parts[1]))
    case 'rerollWhile':
      // Rolling again until some outcomes are avoided leaves the others in the same ratio.
      return weigh(part.part).filter(([value]) => !part.again(value))
    case 'repeat':
      return weighRepeat(part.start, part.next)
  }
}

function weighPool({ dice, reading }: Pool): Weighted {
  let ways = [1n]
  for (let die = 0; die < dice; die++) {
    const next: bigint[] = []
    ways.forEach((weight, soFar) => {
      for (const face of FACES) {
        const value = readDie(soFar, face, reading)
        next[value] = (next[value] ?? 0n) + weight
      }
    })
    ways = next
  }
  return ways.flatMap((weight, value): Weighted => [[value, weight]])
}

function crossed(firsts: Weighted, seconds: Weighted): Weighted {
  return firsts.flatMap(([first, weight]) =>
    seconds.map(([second, own]): Weighted[number] => [[first, second], weight * own]),
  )
}

function weighRepeat(start: unknown, next: (state: unknown) => Part | undefined): Weighted {
  let finished: Weighted = []
  let open: Weighted = [[start, 1n]]
  while (open.length > 0) {
    const branches = open.flatMap(([state, weight]) => {
      const part = next(state)
      if (!part) finished.push([state, weight])
      return part ? [{ weight, states: weigh(part) }] : []
    })
    // Branches may throw different numbers of dice, so all are brought to one scale.
    const scale = branches.reduce((common, { states }) => lcm(common, totalOf(states)), 1n)
    finished = scaled(finished, scale)
    open = merged(
      branches.flatMap((it) => scaled(it.states, (it.weight * scale) / totalOf(it.states))),
    )
  }
  return merged(finished)
}

function merged(weighted: Weighted): Weighted {
  const byValue = new Map<string, Weighted[number]>()
  for (const [value, weight] of weighted) {
    const key = JSON.stringify(value)
    byValue.set(key, [value, weight + (byValue.get(key)?.[1] ?? 0n)])
  }
  return [...byValue.values()]
}

function scaled(weighted: Weighted, factor: bigint): Weighted {
  return weighted.map(([value, weight]) => [value, weight * factor])
}

function totalOf(weighted: Weighted): bigint {
  return weighted.reduce((sum, [, weight]) => sum + weight, 0n)
}

function lcm(a: bigint, b: bigint): bigint {
  return new Fraction(a).lcm(b).n
}
