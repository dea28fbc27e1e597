/** Finds which units of a pool a game's list has taken. */

import { leastBy } from '../../core/lists'
import { ok, refuse, type Result } from '../../core/result'
import { matchUnits } from '../../rosters/match-units'
import { withDistinctNames, type ArmyList } from '../../rosters/roster'
import type { Unit } from '../model/schema'

export interface ListedForce {
  /** The ids of the units that the list leaves out. */
  benched: string[]
  /** The names of the list's units that are not in the pool. */
  strangers: string[]
}

/** Of several lists in one file, the one that has most units in the pool is taken. */
export function forceFromLists(pool: Unit[], lists: ArmyList[]): Result<ListedForce> {
  const shown = withDistinctNames(pool)
  const forces = lists.map(({ units }): ListedForce => {
    // A list may call a unit by the number that tells it from its namesakes, as our sheets do.
    const numbered = units.map(({ name }) =>
      pool.find((unit, at) => unit.name !== name && shown[at]?.name === name),
    )
    const others = matchUnits(
      units.filter((_, at) => !numbered[at]),
      pool.filter((unit) => !numbered.includes(unit)),
      { renames: false },
    )
    const matches = numbered.map((unit) => unit ?? others.shift())
    return {
      benched: pool.filter((unit) => !matches.includes(unit)).map(({ id }) => id),
      strangers: units.filter((_, at) => !matches[at]).map(({ name }) => name),
    }
  })
  const best = leastBy(forces, ({ benched }) => benched.length)
  return best && best.benched.length < pool.length ? ok(best) : refuse('force.noneInPool')
}
