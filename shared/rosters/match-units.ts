import { nameKey } from '../core/names'
import type { ListedUnit } from './roster'

type Test = (fresh: ListedUnit, known: ListedUnit) => boolean

const sameName: Test = (fresh, known) => nameKey(fresh.name) === nameKey(known.name)

/** From the surest sign to the weakest. */
const TESTS: Test[] = [
  (fresh, known) => fresh.builderId !== undefined && fresh.builderId === known.builderId,
  (fresh, known) => sameName(fresh, known) && fresh.models === known.models,
  sameName,
]

/** For each unit of a new list, the unit of earlier lists that it carries on, if any. */
export function matchUnits<Known extends ListedUnit>(
  fresh: readonly ListedUnit[],
  known: readonly Known[],
): (Known | undefined)[] {
  const matches: (Known | undefined)[] = fresh.map(() => undefined)
  const free = new Set(known)
  for (const test of TESTS) {
    for (const [index, unit] of fresh.entries()) {
      if (matches[index]) continue
      const match = [...free].find((candidate) => test(unit, candidate))
      if (match) free.delete(match)
      matches[index] = match
    }
  }
  return matches
}
