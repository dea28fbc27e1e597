/** The order of battle of a new list: its own if it has one, else that of the army's last. */
import { nameKey } from '../../core/names'
import { LEVELS, type Echelon } from '../../rosters/order-of-battle'
import type { Chain } from '../../rosters/roster'
import type { Campaign, Roster, Unit } from '../model/schema'
import { newId } from './define'

type Arranged = Pick<Roster, 'units' | 'echelons'>

export function withOrderOfBattle(
  draft: Campaign,
  units: (Unit & { chain?: Chain })[],
  previous: Roster | undefined,
): Arranged {
  const echelons: Echelon[] = []
  const placed = units.map(({ chain, ...unit }) =>
    chain ? { ...unit, echelonId: echelonFor(draft, echelons, chain) } : unit,
  )
  return echelons.length > 0 ? { units: placed, echelons } : asBefore(placed, previous)
}

/** The lowest command of a chain, each link of which is added if it is new. */
function echelonFor(draft: Campaign, echelons: Echelon[], chain: Chain): string | undefined {
  let parentId: string | undefined
  for (const level of LEVELS) {
    const name = chain[level]
    if (!name) continue
    const known = echelons.find(
      (it) => it.level === level && it.parentId === parentId && nameKey(it.name) === nameKey(name),
    )
    const echelon = known ?? { id: newId(draft, 'command'), name, level, parentId }
    if (!known) echelons.push(echelon)
    parentId = echelon.id
  }
  return parentId
}

function asBefore(units: Unit[], previous: Roster | undefined): Arranged {
  const former = new Map(previous?.units.map((unit) => [unit.id, unit]))
  const hasChief = units.some(({ general }) => general)
  const staff = [...former.values()].filter(
    ({ id, appointed, general }) =>
      appointed && !(general && hasChief) && !units.some((unit) => unit.id === id),
  )
  return {
    units: [
      ...units.map((unit) => ({ ...unit, echelonId: former.get(unit.id)?.echelonId })),
      ...structuredClone(staff),
    ],
    echelons: structuredClone(previous?.echelons),
  }
}
