import { range } from '../../../core/lists'
import type { Pair } from '../../../core/pair'
import { areTeammates, meetings, repeatCosts, toPairing, type Entrant, type Pairing } from './field'
import { cheapestMatching, type Candidate } from '../../../core/matching'

/** How many days of the fixture list a first, quick search looks ahead. */
const LOOKAHEAD_DAYS = 8

/**
 * Pairs those who attend, from the fixture list of the whole league (`members`,
 * in a fixed order). Of the fixtures not yet played the earliest come first, so
 * a full house plays a plain round robin and missed games are caught up.
 */
export function pairLeague(field: Entrant[], members: string[], round: number): Pairing {
  const all = candidatesFor(field, members)
  const soon = all.filter(({ day }) => day < round + LOOKAHEAD_DAYS)
  const quick = cheapestMatching(soon)
  const flawless =
    quick.length === Math.ceil(field.length / 2) &&
    quick.every(({ costs: [teammates, repeat] }) => !teammates && !repeat)
  return toPairing(field, flawless ? quick : cheapestMatching(all))
}

function candidatesFor(field: Entrant[], members: string[]): (Candidate & { day: number })[] {
  const slots = members.length + (members.length % 2)
  // The slot after the last member is the bye's.
  const slotOf = [...field.map(({ id }) => members.indexOf(id)), members.length]
  const places = field.length + (field.length % 2)
  return field.flatMap((first, place) =>
    range(places)
      .slice(place + 1)
      .map((other) => {
        const second = field[other]
        const day = fixtureDay([slotOf[place] ?? 0, slotOf[other] ?? 0], slots)
        const costs = second
          ? [Number(areTeammates(first, second)), ...repeatCosts(meetings(first, second)), day]
          : [0, ...repeatCosts(first.byes), day]
        return { places: [place, other] satisfies Pair<number>, costs, day }
      }),
  )
}

/** The circle method: the day, from 0, on which two slots meet. The last slot stays put. */
export function fixtureDay(pair: Pair<number>, slots: number): number {
  const days = slots - 1
  const [low, high] = [Math.min(...pair), Math.max(...pair)]
  if (high >= slots) return 0
  return (high === days ? 2 * low : low + high) % days
}
