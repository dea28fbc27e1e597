/**
 * Looks for the best pairing with no teammate, rematch or second bye, by trying near neighbours
 * first. It is nearly always there and found at once, which spares the general matcher.
 */
import { areTeammates, type Entrant, type Pairing } from './field'

/** How many pairs the search tries before it gives way to the general matcher. */
const PATIENCE = 4000

export interface Found {
  pairing: Pairing
  /** Whether no pairing has smaller gaps. */
  proven: boolean
}

/** The field comes best first, and `levels` are its points as whole numbers. */
export function findFlawless(field: Entrant[], levels: number[]): Found | undefined {
  const search = new Search(field, levels)
  if (field.length % 2 === 0) return search.run()
  for (let place = field.length - 1; place >= 0 && !search.isSpent; place--) {
    const found = field[place]?.byes === 0 ? search.run(place) : undefined
    if (found) return found
  }
  return undefined
}

class Search {
  #tries = 0
  /** Each place's partner; its own place for the bye, and -1 while it has none. */
  #mates: number[] = []
  #best = { cost: Infinity, mates: [] as number[] }
  #floor = 0

  constructor(
    private readonly field: Entrant[],
    private readonly levels: number[],
  ) {}

  get isSpent(): boolean {
    return this.#tries > PATIENCE
  }

  run(bye?: number): Found | undefined {
    const { field } = this
    this.#mates = field.map((_, place) => (place === bye ? place : -1))
    this.#floor = this.#leastCost(0)
    this.#extend(0, 0)
    const { cost, mates } = this.#best
    if (cost === Infinity) return undefined
    const pairing: Pairing = { pairs: [], bye: bye === undefined ? undefined : field[bye] }
    for (const [place, mate] of mates.entries()) {
      if (place < mate) pairing.pairs.push([field[place] as Entrant, field[mate] as Entrant])
    }
    return { pairing, proven: cost === this.#floor || !this.isSpent }
  }

  #extend(from: number, cost: number): void {
    const mates = this.#mates
    const place = mates.indexOf(-1, from)
    if (place < 0) return void (this.#best = { cost, mates: [...mates] })
    for (
      let other = mates.indexOf(-1, place + 1);
      other >= 0;
      other = mates.indexOf(-1, other + 1)
    ) {
      const costSoFar = cost + this.#gap(place, other)
      if (costSoFar >= this.#best.cost || this.#best.cost === this.#floor || this.isSpent) return
      if (!this.#mayMeet(place, other)) continue
      this.#tries += 1
      mates[place] = other
      mates[other] = place
      const isHopeful =
        this.#best.cost === Infinity || costSoFar + this.#leastCost(place) < this.#best.cost
      if (isHopeful) this.#extend(place + 1, costSoFar)
      mates[place] = mates[other] = -1
    }
  }

  /** A lower bound on the remaining cost: each unpaired player meets their neighbour. */
  #leastCost(from: number): number {
    let cost = 0
    let waiting = -1
    for (let place = from; place < this.#mates.length; place++) {
      if (this.#mates[place] !== -1) continue
      if (waiting >= 0) cost += this.#gap(waiting, place)
      waiting = waiting < 0 ? place : -1
    }
    return cost
  }

  #gap(place: number, other: number): number {
    return ((this.levels[place] as number) - (this.levels[other] as number)) ** 2
  }

  #mayMeet(place: number, other: number): boolean {
    const [first, second] = [this.field[place] as Entrant, this.field[other] as Entrant]
    return !areTeammates(first, second) && !first.met.has(second.id)
  }
}
