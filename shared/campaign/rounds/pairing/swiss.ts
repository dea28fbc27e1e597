import { groupBy, range } from '../../../core/lists'
import type { Pair } from '../../../core/pair'
import { areTeammates, meetings, repeatCosts, toPairing, type Entrant, type Pairing } from './field'
import { findFlawless } from './flawless'
import { draftAcrossTeams, sizeOfLargestTeam } from './large-teams'
import { cheapestMatching, type Candidate } from '../../../core/matching'

/** Past both of these, the matcher's time grows with the cube of the field. */
const MOST_WEIGHED_WHOLE = 200
const LARGE_TEAM = 8
/** How many tables of a draft are paired again together. */
const STRETCH = 24

/**
 * Pairs a field given best first. In order it avoids a teammate, then a rematch
 * or second bye; then the bye goes as low as it can; then gaps in points are
 * kept small (squared, so that two small gaps beat one large). A `hasty` caller takes
 * a flawless pairing without the proof that none has smaller gaps.
 */
export function pairSwiss(field: Entrant[], { hasty = false } = {}): Pairing {
  const step = pointsStep(field)
  const found = findFlawless(
    field,
    field.map(({ points }) => Math.round(points / step)),
  )
  if (found && (found.proven || hasty)) return found.pairing
  const isTooWide = field.length > MOST_WEIGHED_WHOLE && sizeOfLargestTeam(field) > LARGE_TEAM
  return isTooWide ? polished(field, draftAcrossTeams(field)) : pairExactly(field)
}

export function pairExactly(field: Entrant[]): Pairing {
  return toPairing(field, cheapestMatching([...battleCandidates(field), ...byeCandidates(field)]))
}

/** Pairs each stretch of a draft exactly, down the table and back up, unless it is perfect already. */
function polished(field: Entrant[], { pairs, bye }: Pairing): Pairing {
  const starts = range(Math.ceil(pairs.length / (STRETCH / 2))).map((at) => (at * STRETCH) / 2)
  const isPerfect = ([first, second]: Pair<Entrant>): boolean =>
    first.points === second.points && meetings(first, second) === 0
  const sumOf = ([first, second]: Pair<Entrant>): number => first.points + second.points
  for (const start of [...starts, ...starts.toReversed()]) {
    const stretch = pairs.slice(start, start + STRETCH)
    if (stretch.every(isPerfect)) continue
    const players = new Set(stretch.flat())
    const better = pairExactly(field.filter((entrant) => players.has(entrant))).pairs
    pairs.splice(start, STRETCH, ...better.sort((a, b) => sumOf(b) - sumOf(a)))
  }
  return { pairs, bye }
}

function battleCandidates(field: Entrant[]): Candidate[] {
  const reach = reachOf(field)
  const step = pointsStep(field)
  return field.flatMap((first, place) =>
    field.slice(place + 1, place + 1 + reach).map((second, offset) => ({
      places: [place, place + 1 + offset],
      costs: [
        Number(areTeammates(first, second)),
        ...repeatCosts(meetings(first, second)),
        0,
        Math.round((first.points - second.points) / step) ** 2,
        // Break ties in favour of neighbours in the standings. Fewer ties also speed the matcher.
        offset,
      ],
    })),
  )
}

function byeCandidates(field: Entrant[]): Candidate[] {
  if (field.length % 2 === 0) return []
  return field.map((entrant, place) => ({
    places: [place, field.length],
    costs: [0, ...repeatCosts(entrant.byes), field.length - 1 - place, 0, 0],
  }))
}

/**
 * How far down the table a best pairing ever needs to look, which keeps a large
 * field quick and the result exact. Two pairs that overlap in the table can
 * trade partners at no greater gap, unless that makes a pair to avoid. If nobody
 * has more than d players to avoid, a pair can be stopped from trading by 2d
 * others, so it spans at most their 4d players and the bye.
 */
function reachOf(field: Entrant[]): number {
  const teams = groupBy(field, (entrant) => entrant.teamId ?? entrant.id)
  const toAvoid = field.map(
    ({ id, teamId, met }) => met.size + (teams.get(teamId ?? id)?.length ?? 1) - 1,
  )
  return 4 * Math.max(...toAvoid) + 2
}

/** The matcher needs whole numbers, and a club may score in halves. */
function pointsStep(field: Entrant[]): number {
  const divides = (step: number): boolean =>
    field.every(({ points }) => Math.abs(points / step - Math.round(points / step)) < 1e-6)
  return [1, 0.5, 0.25, 0.1].find(divides) ?? 0.01
}
