import blossom from 'edmonds-blossom-fixed'
import { range, sum } from './lists'
import type { Pair } from './pair'

/** A possible pair of places in the field, and its costs: whole numbers, the gravest first. */
export interface Candidate {
  places: Pair<number>
  costs: number[]
}

/**
 * As many pairs as the candidates allow, at the least total of the first cost;
 * among those, the least of the second, and so on.
 */
export function cheapestMatching(candidates: Candidate[]): Candidate[] {
  const scales = scalesFor(candidates)
  const priced = candidates.map(({ places, costs }) => ({
    places,
    price: costs.reduce((total, cost, tier) => total + cost * (scales[tier] ?? 0), 0),
  }))
  const ceiling = priced.reduce((dearest, { price }) => Math.max(dearest, price), 0) + 1
  const mates = blossom(
    priced.map(({ places, price }) => [...places, ceiling - price]),
    true,
  )
  return candidates.filter(({ places: [first, second] }) => mates[first] === second)
}

/** Doubles hold whole numbers exactly up to 2^53, and the matcher adds a few weights together. */
const HIGHEST_SAFE_PRICE = 2 ** 49

/**
 * One unit of a cost outweighs all that the lesser costs can add up to. Where
 * that would pass what a double holds, the least grave costs are left out.
 */
function scalesFor(candidates: Candidate[]): number[] {
  let scales: number[] = []
  let top = 1
  for (const tier of range(candidates[0]?.costs.length ?? 0)) {
    const span = highestTotal(candidates, tier) + 1
    top *= span
    if (top > HIGHEST_SAFE_PRICE) break
    scales = [...scales.map((scale) => scale * span), 1]
  }
  return scales
}

/** A bound on one cost over any matching, in which each place is the second of one pair at most. */
function highestTotal(candidates: Candidate[], tier: number): number {
  const worst = new Map<number, number>()
  for (const { places, costs } of candidates) {
    worst.set(places[1], Math.max(worst.get(places[1]) ?? 0, costs[tier] ?? 0))
  }
  return sum([...worst.values()])
}
