/**
 * A first pairing for a large field in large teams, where the general matcher would have to weigh
 * nearly every pair. It has the fewest teammates possible, and is blind to rematches.
 */
import { groupBy, leastBy } from '../../../core/lists'
import type { Pair } from '../../../core/pair'
import { present } from '../../../core/result'
import { areTeammates, type Entrant, type Pairing } from './field'

function largestTeam(field: Entrant[]): Entrant[] {
  const teams = groupBy(field, ({ id, teamId }) => teamId ?? id)
  return leastBy([...teams.values()], ({ length }) => -length) ?? []
}

export function sizeOfLargestTeam(field: Entrant[]): number {
  return largestTeam(field).length
}

/** The field comes best first, and so do the pairs. */
export function draftAcrossTeams(field: Entrant[]): Pairing {
  const bye = field.length % 2 === 0 ? undefined : byeIn(field)
  const playing = field.filter((entrant) => entrant !== bye)
  const places = new Map(field.map((entrant, place) => [entrant, place]))
  const placeOf = (entrant: Entrant): number => present(places.get(entrant))
  const pairs = pairDownTheTable(playing).map((pair) =>
    pair.sort((a, b) => placeOf(a) - placeOf(b)),
  )
  return {
    bye,
    pairs: pairs.sort(([a, b], [c, d]) => placeOf(a) + placeOf(b) - placeOf(c) - placeOf(d)),
  }
}

/** A team of more than half the field takes the bye, which spares two of its players meeting. */
function byeIn(field: Entrant[]): Entrant | undefined {
  const largest = largestTeam(field)
  return leastBy(
    (2 * largest.length > field.length ? largest : field).toReversed(),
    ({ byes }) => byes,
  )
}

/** Each meets the nearest player of another team, until one team is half of those who are left. */
function pairDownTheTable(field: Entrant[]): Pair<Entrant>[] {
  const left = [...field]
  const pairs: Pair<Entrant>[] = []
  while (left.length > 0) {
    const largest = largestTeam(left)
    if (2 * largest.length >= left.length) {
      const members = new Set(largest)
      return [
        ...pairs,
        ...pairAgainstTheRest(
          largest,
          left.filter((it) => !members.has(it)),
        ),
      ]
    }
    const first = present(left.shift())
    const nearest = left.findIndex((other) => !areTeammates(first, other))
    pairs.push([first, present(left.splice(nearest, 1)[0])])
  }
  return pairs
}

/**
 * The least squared gaps between a majority and the rest. Both keep their order, so all that is to
 * be chosen is which neighbours of the majority meet each other.
 */
function pairAgainstTheRest(majority: Entrant[], rest: Entrant[]): Pair<Entrant>[] {
  const inner = (majority.length - rest.length) / 2
  const gap = ([first, second]: Pair<Entrant>): number => (first.points - second.points) ** 2
  // With `met` of the rest and `own` inner pairs placed, these are the two pairs that may come next.
  const across = (met: number, own: number): Pair<Entrant> => [
    present(majority[met + 2 * own]),
    present(rest[met]),
  ]
  const within = (met: number, own: number): Pair<Entrant> => [
    present(majority[met + 2 * own]),
    present(majority[met + 2 * own + 1]),
  ]
  const costsLeft = new Float64Array((rest.length + 1) * (inner + 1))
  const costLeft = (met: number, own: number): number => costsLeft[met * (inner + 1) + own] ?? 0
  const costAcross = (met: number, own: number): number =>
    met < rest.length ? gap(across(met, own)) + costLeft(met + 1, own) : Infinity
  const costWithin = (met: number, own: number): number =>
    own < inner ? gap(within(met, own)) + costLeft(met, own + 1) : Infinity
  for (let met = rest.length; met >= 0; met--) {
    for (let own = met === rest.length ? inner - 1 : inner; own >= 0; own--) {
      costsLeft[met * (inner + 1) + own] = Math.min(costAcross(met, own), costWithin(met, own))
    }
  }
  const pairs: Pair<Entrant>[] = []
  for (let [met, own] = [0, 0]; met < rest.length || own < inner;) {
    pairs.push(
      costAcross(met, own) <= costWithin(met, own) ? across(met++, own) : within(met, own++),
    )
  }
  return pairs
}
