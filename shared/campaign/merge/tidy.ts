/** Mends what only goes wrong when two sound sets of changes are put together. */
import { produce } from 'immer'
import { LIMITS } from '../../core/limits'
import { firstDuplicate } from '../../core/lists'
import { clipped, nameKey } from '../../core/names'
import { numberIn } from '../model/ids'
import { IDLE_LISTS, playerIdsIn } from '../model/lookup'
import type { Campaign, Round } from '../model/schema'

export function tidied(campaign: Campaign): Campaign {
  const rounds = campaign.rounds.map((round) => withOnePlaceEach(withOwnTables(round)))
  const { players, forces } = campaign
  return {
    ...campaign,
    rounds,
    players: withOwnNames(players),
    ...(forces && { forces: withOwnNames(forces) }),
  }
}

/** Of two battles with one table number, the later takes a new one. */
function withOwnTables(round: Round): Round {
  const tables = round.battles.map(({ table }) => table)
  if (tables.every((table, at) => table > (tables[at - 1] ?? 0))) return round
  const taken = new Set<number>()
  let last = Math.max(...tables)
  const battles = round.battles
    .toSorted((a, b) => numberIn(a.id) - numberIn(b.id))
    .map((battle) => {
      const table = taken.has(battle.table) ? (last += 1) : battle.table
      taken.add(table)
      return { ...battle, table }
    })
  return { ...round, battles: battles.sort((a, b) => a.table - b.table) }
}

/** Whoever has a table has no other place, and nobody has two. */
function withOnePlaceEach(round: Round): Round {
  const placed = new Set(round.battles.flatMap(playerIdsIn))
  return produce(round, (draft) => {
    for (const list of IDLE_LISTS) {
      if (round[list].some((id) => placed.has(id))) {
        draft[list] = round[list].filter((id) => !placed.has(id))
      }
      for (const id of round[list]) placed.add(id)
    }
  })
}

/** The later of two namesakes becomes "Zoe (2)". */
function withOwnNames<Item extends { name: string }>(items: Item[]): Item[] {
  const names = items.map(({ name }) => nameKey(name))
  if (!firstDuplicate(names)) return items
  const taken = new Set(names)
  return items.map((item, at) => {
    if (names.indexOf(nameKey(item.name)) === at) return item
    const numbered = (number: number): string =>
      `${clipped(item.name, LIMITS.nameLength - 8)} (${number})`
    let number = 2
    while (taken.has(nameKey(numbered(number)))) number += 1
    taken.add(nameKey(numbered(number)))
    return { ...item, name: numbered(number) }
  })
}
