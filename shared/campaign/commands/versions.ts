/** How a roster comes by a new version, whether imported or edited. */
import { ok, present, type Result } from '../../core/result'
import type { ArmyList } from '../../rosters/roster'
import { gameBehindArmy, roundBehind } from '../armies/army-facts'
import { armyOf, findPlayer, hasBegun, placedBattles, seatsOf } from '../model/lookup'
import type { Campaign, Player, Roster } from '../model/schema'
import { newId, type Workspace } from './define'

const BLANK: ArmyList & { units: [] } = {
  format: 'typed',
  name: null,
  faction: null,
  points: null,
  units: [],
  warnings: [],
}

export function addVersion(
  { draft, before, today }: Workspace,
  player: Player,
  content: Omit<Roster, 'id' | 'date'>,
): void {
  const id = newId(draft, 'roster')
  const round = roundBehind(before, player.armyId)
  const after = gameBehindArmy(before, player.armyId, round)
  armyOf(draft, player).rosters.push({ ...content, id, date: today, round, after })
  bringToTable(draft, player.armyId, id)
}

/** Gives a new roster to battles not yet begun: in the latest round, or with no roster yet. */
function bringToTable(draft: Campaign, armyId: string, rosterId: string): void {
  for (const { battle, number } of placedBattles(draft)) {
    if (hasBegun(battle)) continue
    const seat = seatsOf(battle).find((each) => each.armyId === armyId)
    if (seat && (number >= draft.rounds.length || !seat.rosterId)) seat.rosterId = rosterId
  }
}

/** The player's latest roster, to change in place. It is copied first if a begun battle uses it. */
export function editableRoster(workspace: Workspace, playerId: string): Result<Roster> {
  const { draft, before } = workspace
  const player = findPlayer(before, playerId)
  if (!player.ok) return player
  const latest = armyOf(before, player.value).rosters.at(-1)
  const fought = placedBattles(before).some(
    ({ battle }) =>
      hasBegun(battle) && seatsOf(battle).some(({ rosterId }) => rosterId === latest?.id),
  )
  if (!latest || fought) addVersion(workspace, player.value, structuredClone(latest ?? BLANK))
  const roster = present(armyOf(draft, player.value).rosters.at(-1))
  // The list that was checked is no longer the one that will be played.
  delete roster.checked
  return ok(roster)
}
