import type { Pair } from '../../../core/pair'
import { present } from '../../../core/result'
import type { Candidate } from '../../../core/matching'

/** A player as the pairing systems see them. */
export interface Entrant {
  id: string
  points: number
  teamId?: string
  met: ReadonlyMap<string, number>
  byes: number
}

export interface Pairing {
  pairs: Pair<Entrant>[]
  bye?: Entrant
  /** Those who have no game, and no points for it. */
  rests?: Entrant[]
}

export function areTeammates(first: Entrant, second: Entrant): boolean {
  return first.teamId !== undefined && first.teamId === second.teamId
}

export function meetings(first: Entrant, second: Entrant): number {
  return first.met.get(second.id) ?? 0
}

/** In an odd field the bye is one more place, after the last, for which everyone competes. */
export function toPairing(field: Entrant[], matching: Candidate[]): Pairing {
  const pairing: Pairing = { pairs: [] }
  for (const { places } of matching) {
    const [first, second] = [present(field[places[0]]), field[places[1]]]
    if (second) pairing.pairs.push([first, second])
    else pairing.bye = first
  }
  return pairing
}

/** The costs of a repeat: first that it is one, then how often it has been one before. */
export function repeatCosts(timesBefore: number): number[] {
  return [Math.min(timesBefore, 1), Math.max(timesBefore - 1, 0)]
}
