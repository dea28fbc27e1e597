import { say, type Message } from '../core/message'
import { nameKey } from '../core/names'
import type { ListedUnit } from './roster'

type Test = (fresh: ListedUnit, known: ListedUnit) => boolean

const sameName: Test = (fresh, known) => nameKey(fresh.name) === nameKey(known.name)
const sameEntry: Test = (fresh, known) =>
  nameKey(fresh.catalogueName ?? fresh.name) === nameKey(known.catalogueName ?? known.name)

/** From the surest sign to the weakest. */
const TESTS: Test[] = [
  (fresh, known) => fresh.builderId !== undefined && fresh.builderId === known.builderId,
  (fresh, known) => sameName(fresh, known) && fresh.models === known.models,
  sameName,
  sameEntry,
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

/** What a new list changes of a veteran. */
export function differences(before: ListedUnit, after: ListedUnit): Message[] {
  const [had, has] = [before, after].map(({ mount, options }) => [mount ?? [], options].flat())
  const gained = has?.filter((option) => !had?.includes(option)) ?? []
  const lost = had?.filter((option) => !has?.includes(option)) ?? []
  return [
    !sameName(after, before) && say('changes.renamed', { name: before.name }),
    before.models !== after.models &&
      say('changes.models', { from: before.models, to: after.models }),
    before.points !== after.points &&
      say('changes.points', { from: before.points ?? '?', to: after.points ?? '?' }),
    gained.length > 0 && say('changes.gains', { options: gained }),
    lost.length > 0 && say('changes.loses', { options: lost }),
  ].filter((change) => change !== false)
}
