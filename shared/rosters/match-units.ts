import { groupBy, unique } from '../core/lists'
import { cheapestMatching, type Candidate } from '../core/matching'
import { say, type Message } from '../core/message'
import { nameKey } from '../core/names'
import { present } from '../core/result'
import type { ListedUnit } from './roster'

const sameName = (fresh: ListedUnit, known: ListedUnit): boolean =>
  nameKey(fresh.name) === nameKey(known.name)
const entryOf = ({ name, catalogueName = name }: ListedUnit): string => nameKey(catalogueName)
const gearOf = ({ mount, options }: ListedUnit): string[] => [mount ?? [], options].flat()

/** What each difference weighs against a match. Its place only decides between near equals. */
const WEIGHTS = { otherName: 30, allGear: 60, size: 20, cost: 10, place: 4 }
/** Each unit is only weighed against its likeliest few, which keeps a list of 500 namesakes quick. */
const MOST_CANDIDATES = 12

function unlikeness(fresh: ListedUnit, known: ListedUnit): number {
  const [has, had] = [gearOf(fresh), gearOf(known)]
  const gear = unique([...has, ...had])
  const shared = gear.filter((each) => has.includes(each) && had.includes(each))
  const gap = (first: number, second: number): number =>
    first === second ? 0 : 0.5 + Math.abs(first - second) / (Math.abs(first) + Math.abs(second))
  return Math.round(
    (sameName(fresh, known) ? 0 : WEIGHTS.otherName) +
      (gear.length === 0 ? 0 : WEIGHTS.allGear * (1 - shared.length / gear.length)) +
      WEIGHTS.size * gap(fresh.models, known.models) +
      WEIGHTS.cost * gap(fresh.points ?? 0, known.points ?? 0),
  )
}

type Test = (fresh: ListedUnit, known: ListedUnit) => boolean

const sameId: Test = (fresh, known) =>
  fresh.builderId !== undefined && fresh.builderId === known.builderId
const sameKind: Test = (fresh, known) => sameName(fresh, known) || entryOf(fresh) === entryOf(known)
/** All but the name is the same, and there is enough of it to go by. */
const isRenamed: Test = (fresh, known) =>
  fresh.points !== null &&
  fresh.category === known.category &&
  unlikeness(fresh, known) === WEIGHTS.otherName &&
  !(fresh.builderId && known.builderId)

/**
 * For each unit of a new list, the unit of earlier lists that it carries on, if any. `known` comes
 * with the latest list first. All are matched at once, so that no unit takes a closer one's past.
 */
export function matchUnits<Known extends ListedUnit>(
  fresh: readonly ListedUnit[],
  known: readonly Known[],
  { renames = true } = {},
): (Known | undefined)[] {
  const matches: (Known | undefined)[] = fresh.map(() => undefined)
  const [freshRanks, knownRanks] = [fresh, known].map(ranksAmongTheirKind)
  for (const test of renames ? [sameId, sameKind, isRenamed] : [sameId, sameKind]) {
    const free = [...known.entries()].filter(([, unit]) => !matches.includes(unit))
    const candidates = fresh.flatMap((unit, at) =>
      free
        .filter(([, other]) => !matches[at] && test(unit, other))
        .map(([place, other]): Candidate => {
          const moved = Math.abs((freshRanks?.[at] ?? 0) - (knownRanks?.[place] ?? 0))
          return {
            places: [at, fresh.length + place],
            costs: [unlikeness(unit, other) + WEIGHTS.place * Math.min(moved, 2), moved],
          }
        })
        .sort(({ costs: [a = 0, b = 0] }, { costs: [c = 0, d = 0] }) => a - c || b - d)
        .slice(0, MOST_CANDIDATES),
    )
    for (const {
      places: [at, place],
    } of cheapestMatching(candidates)) {
      matches[at] = known[place - fresh.length]
    }
  }
  return matches
}

function ranksAmongTheirKind(units: readonly ListedUnit[]): number[] {
  const kinds = groupBy(units, entryOf)
  return units.map((unit) => kinds.get(entryOf(unit))?.indexOf(unit) ?? 0)
}

/**
 * The places of the units whose match the organizer should confirm: one that has a new name, one
 * that only its place tells from a namesake, and a newcomer that may be a veteran who is gone.
 */
export function doubtfulMatches<Known extends ListedUnit>(
  fresh: readonly ListedUnit[],
  latest: readonly Known[],
  matches: (Known | undefined)[],
): number[] {
  const gone = latest.filter((unit) => !matches.includes(unit))
  return [...fresh.keys()].filter((at) => {
    const [unit, match] = [present(fresh[at]), matches[at]]
    if (!match) {
      return gone.some((it) => it.category === unit.category && !(it.builderId && unit.builderId))
    }
    if (sameId(unit, match)) return false
    if (!sameKind(unit, match)) return true
    const own = unlikeness(unit, match)
    return latest.some(
      (rival) =>
        rival !== match &&
        sameKind(unit, rival) &&
        unlikeness(unit, rival) <= own + WEIGHTS.place &&
        (own > 0 || gone.includes(rival)),
    )
  })
}

/** What a new list changes of a veteran. */
export function differences(before: ListedUnit, after: ListedUnit): Message[] {
  const [had, has] = [gearOf(before), gearOf(after)]
  const gained = has.filter((option) => !had.includes(option))
  const lost = had.filter((option) => !has.includes(option))
  return [
    !sameName(after, before) && say('changes.renamed', { name: before.name }),
    before.models !== after.models &&
      say('changes.models', { from: before.models, to: after.models }),
    before.points !== after.points &&
      say('changes.points', { from: before.points ?? '?', to: after.points ?? '?' }),
    before.strengthPoints !== after.strengthPoints &&
      say('changes.strength', {
        from: before.strengthPoints ?? '?',
        to: after.strengthPoints ?? '?',
      }),
    before.quality !== after.quality &&
      say('changes.quality', { from: before.quality ?? '?', to: after.quality ?? '?' }),
    gained.length > 0 && say('changes.gains', { options: gained }),
    lost.length > 0 && say('changes.loses', { options: lost }),
  ].filter((change) => change !== false)
}
