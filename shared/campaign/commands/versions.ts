/** How a roster comes by a new version, whether imported or edited. */
import { unique } from '../../core/lists'
import { ok, present, type Result } from '../../core/result'
import type { ArmyList } from '../../rosters/roster'
import { gameBehindArmy, roundBehind, tablesAwaiting } from '../armies/army-facts'
import { battlesAwaited, standingForces } from '../forces/standing-forces'
import { numberIn } from '../model/ids'
import { armyOf, everyListing, findPlayer, placedBattles, seatsOf } from '../model/lookup'
import { hasBegun } from '../model/state-of-play'
import type { Campaign, Player, Roster } from '../model/schema'
import { everyRule } from '../model/settings'
import { enteredFacts } from '../progress/entered-facts'
import { assignOrClear, battleIn, newId, type Workspace } from './define'

const BLANK: ArmyList & { units: [] } = {
  format: 'typed',
  name: null,
  faction: null,
  points: null,
  units: [],
  warnings: [],
}

/** A version that `waits` leaves the tables already paired with the lists that they have. */
export function addVersion(
  { draft, before, today }: Workspace,
  player: Player,
  content: Omit<Roster, 'id' | 'date'>,
  waits = false,
): void {
  const id = newId(draft, 'roster')
  const awaiting = waits ? tablesAwaiting(before, player) : []
  const skipped = awaiting.at(-1)
  const round = skipped?.number ?? roundBehind(before, player.armyId)
  const after = skipped?.battle.id ?? gameBehindArmy(before, player.armyId, round)
  armyOf(draft, player).rosters.push({ ...content, id, date: today, round, after })
  if (!skipped) bringToTable(draft, player.armyId, id)
  benchNewcomers({ draft, before }, player, { id, units: content.units })
  for (const seat of awaiting.flatMap(({ battle }) => seatsOf(battleIn(draft, battle.id)))) {
    if (seat.armyId === player.armyId) seat.listPicked = true
  }
}

/** Gives a new roster to battles not yet begun: in the latest round, or with no roster yet. */
function bringToTable(draft: Campaign, armyId: string, rosterId: string): void {
  for (const { battle, number } of placedBattles(draft)) {
    if (hasBegun(battle)) continue
    const seat = seatsOf(battle).find((each) => each.armyId === armyId)
    if (seat && (number >= draft.rounds.length || !seat.rosterId)) {
      assignOrClear(seat, { rosterId, listPicked: null })
    }
  }
}

/** A unit that joins the army has not marched with the forces that await a battle. */
function benchNewcomers(
  { draft, before }: Pick<Workspace, 'draft' | 'before'>,
  player: Player,
  roster: Pick<Roster, 'id' | 'units'>,
): void {
  const ofUnits = standingForces(before).filter(
    (it) => it.ownerId === player.id && it.unitIds.length > 0,
  )
  for (const { battle } of ofUnits.flatMap(({ id }) => battlesAwaited(before).get(id) ?? [])) {
    const known = everyListing(before, player.armyId)
    const newcomers = roster.units.flatMap(({ id }) => (known.has(id) ? [] : id))
    const seat = seatsOf(battleIn(draft, battle.id)).find(({ rosterId }) => rosterId === roster.id)
    if (seat && newcomers.length > 0) seat.benched = unique([...(seat.benched ?? []), ...newcomers])
  }
}

function hasBeenFielded(campaign: Campaign, rosterId: string): boolean {
  return placedBattles(campaign).some(
    ({ battle }) => hasBegun(battle) && seatsOf(battle).some((seat) => seat.rosterId === rosterId),
  )
}

/** Rules on a new list run at its place among the army's rolls, which a later edit must not take. */
function hasBeenRuledOn(campaign: Campaign, { armyId }: Player, { id }: Roster): boolean {
  return (
    everyRule(campaign).some(({ on }) => on === 'list') &&
    enteredFacts(campaign, true).some(
      (it) => it.armyId === armyId && numberIn(it.id) > numberIn(id),
    )
  )
}

/** The player's latest roster, to change in place. It is copied first if a begun battle uses it. */
export function editableRoster(workspace: Workspace, playerId: string): Result<Roster> {
  const { draft, before } = workspace
  const player = findPlayer(before, playerId)
  if (!player.ok) return player
  const latest = armyOf(before, player.value).rosters.at(-1)
  if (
    !latest ||
    hasBeenFielded(before, latest.id) ||
    hasBeenRuledOn(before, player.value, latest)
  ) {
    addVersion(workspace, player.value, structuredClone(latest ?? BLANK))
  }
  const roster = present(armyOf(draft, player.value).rosters.at(-1))
  // An edit follows the list to a table of an earlier round that still waits, as it would in place.
  for (const { battle } of placedBattles(before).filter((it) => latest && !hasBegun(it.battle))) {
    if (!seatsOf(battle).some(({ rosterId }) => rosterId === latest?.id)) continue
    for (const seat of seatsOf(battleIn(draft, battle.id))) {
      if (seat.rosterId === latest?.id) seat.rosterId = roster.id
    }
  }
  // The list that was checked is no longer the one that will be played.
  delete roster.checked
  return ok(roster)
}
