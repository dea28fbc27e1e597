/** Finds what the two copies have each entered in a part of their own, and is most likely one thing. */
import { groupBy } from '../../core/lists'
import { bySide, opposite, type Pair, type SideIndex } from '../../core/pair'
import { fieldOf } from '../file/parts'
import type { Adjustment, TableRoll } from '../model/aftermath-facts'
import { playerIdsIn, playerIdsOn } from '../model/lookup'
import type { Battle, Campaign, Round } from '../model/schema'
import type { Difference } from './differences'

export function twinsAmong(differences: Difference[], campaigns: Pair<Campaign>): Difference[][] {
  const marked = differences.flatMap((it) =>
    it.changedBy === undefined
      ? []
      : likenessesOf(it, it.changedBy, campaigns).map((likeness) => ({ it, likeness })),
  )
  return [...groupBy(marked, ({ likeness }) => likeness).values()]
    .map((alike) => alike.map(({ it }) => it))
    .filter((alike) => new Set(alike.map(({ changedBy }) => changedBy)).size > 1)
}

function likenessesOf(
  { path, values }: Difference,
  side: SideIndex,
  campaigns: Pair<Campaign>,
): string[] {
  const [value, former, list] = [values[side], values[opposite(side)], path.at(-2)]
  if (value === undefined) return []
  if (path[0] === 'orders') {
    // An order that came too late for its turn must not be carried out in the next one unasked.
    const turn = campaigns[side].rounds.length + 1
    return campaigns[opposite(side)].rounds[turn - 1]?.turn ? [`turn ${turn}`] : []
  }
  if (list === 'battles') {
    const battle = value as Battle
    const seating = former ? [] : [JSON.stringify([path[1], playerIdsIn(battle).sort()])]
    return [...seating, ...(fieldOf(former, 'result') ? [] : gameOf(battle))]
  }
  if (former !== undefined) return []
  if (list === 'rounds') {
    return [`turn ${path[1] ?? ''}`, ...(value as Round).battles.flatMap(gameOf)]
  }
  if (list === 'rosters') return [path.slice(0, -1).join('/')]
  if (list === 'rolls') {
    const { round, armyId, unitId, forceId, regionId, table } = value as TableRoll
    return [[round, armyId, unitId, forceId, regionId, table].join()]
  }
  if (list !== 'adjustments') return []
  const { round, change } = value as Adjustment
  return [JSON.stringify([round, { ...change, amount: 0, cost: 0, ownerId: null }])]
}

/** Who played and with what outcome, in whichever round. */
function gameOf({ sides, result }: Battle): string[] {
  if (result?.kind !== 'scores' && result?.kind !== 'winner') return []
  const outcomes = bySide((side) =>
    result.kind === 'scores' ? result.scores[side] : result.winner === side,
  )
  return [
    JSON.stringify(bySide((side) => [playerIdsOn(sides[side]).sort(), outcomes[side]]).sort()),
  ]
}
