/** Finds a unit or a table from the name that someone has typed. */

import { nameKey } from '../../core/names'
import { ok, refuse, type Result } from '../../core/result'
import { isCalled } from '../../core/wording'
import type { DiceTable } from '../model/dice-tables'
import { firstOpenRound } from '../model/state-of-play'
import type { Campaign, Player, Unit } from '../model/schema'
import { settingsAt, tablesInUse } from '../model/settings'
import { armyAfter, reservesOf } from './veterans'

/** `units` have distinct names. A name that several of them started from is refused, with theirs. */
export function findUnitNamed(units: Unit[], player: string, name: string): Result<Unit> {
  const unit = units.find((each) => isCalled(each.name, name))
  if (unit) return ok(unit)
  const near = units.filter((each) => nameKey(each.name).startsWith(nameKey(name)))
  return near.length > 0
    ? refuse('force.whichUnit', { player, name, names: near.map((each) => each.name) })
    : refuse('force.unknownUnit', { player, name })
}

/** Looks in the latest list, and then among the units that it has left out. */
export function findVeteranNamed(campaign: Campaign, player: Player, name: string): Result<Unit> {
  const view = armyAfter(campaign, player)
  return findUnitNamed(
    [...view.veterans, ...reservesOf(campaign, view)].map(({ unit }) => unit),
    player.name,
    name,
  )
}

/** Takes a table's id or its name. */
export function findDiceTableNamed(
  campaign: Campaign,
  name: string,
): Result<{ id: string; table: DiceTable }> {
  const rounds = [firstOpenRound(campaign), ...campaign.settings.map(({ fromRound }) => fromRound)]
  const tables = rounds.flatMap((round) => tablesInUse(settingsAt(campaign, round)))
  const found = tables.find(({ id, table }) => id === name || isCalled(table.name, name))
  return found ? ok(found) : refuse('diceTable.unknown', { name })
}
