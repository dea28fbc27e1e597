import { z } from 'zod'
import { traitsSchema } from '../../battle/rule-sets'
import { groupBy } from '../../core/lists'
import { say } from '../../core/message'
import { typedName } from '../../core/names'
import { ok, present, type Result } from '../../core/result'
import { matchUnits } from '../../rosters/match-units'
import { armyListSchema, type ArmyList } from '../../rosters/roster'
import { placedBattles, armyOf, findPlayerNamed, findRoster, hasBegun, seatsOf } from '../lookup'
import { idSchema, type Army, type Campaign, type Player, type Roster, type Unit } from '../schema'
import { defineCommand, newId, type Workspace } from './define'
import { enrol } from './players'

/** Gives each list to the player of that name, who is added if new and brought back if dropped. */
const importLists = defineCommand(
  z.object({ lists: z.array(z.object({ player: typedName, list: armyListSchema })).min(1) }),
  (workspace, { lists }) => {
    for (const { player: name, list } of lists) {
      const player = findOrEnrol(workspace.draft, name)
      if (!player.ok) return player
      delete player.value.dropped
      addRoster(workspace, player.value, list)
    }
    return ok(say('change.listsImported', { count: lists.length, name: lists[0]?.player ?? '' }))
  },
)

function findOrEnrol(draft: Campaign, name: string): Result<Player> {
  const known = findPlayerNamed(draft, name)
  if (known.ok) return known
  const added = enrol(draft, [name])
  return added.ok ? findPlayerNamed(draft, name) : added
}

function addRoster({ draft, today }: Workspace, player: Player, list: ArmyList): void {
  const army = armyOf(draft, player)
  const veterans = matchUnits(list.units, everyUnitOf(army))
  const roster: Roster = {
    id: newId(draft, 'roster'),
    date: today,
    ...list,
    units: list.units.map((unit, index) => ({
      id: veterans[index]?.id ?? newId(draft, 'unit'),
      ...unit,
      traits: veterans[index]?.traits && { ...veterans[index].traits },
    })),
  }
  army.rosters.push(roster)
  bringToTable(draft, player.armyId, roster.id)
}

/** Each unit as it last appeared, the latest roster first: one may sit a round out and return. */
function everyUnitOf(army: Army): Unit[] {
  const appearances = army.rosters.toReversed().flatMap((roster) => roster.units)
  return [...groupBy(appearances, (unit) => unit.id).values()].map(([last]) => present(last))
}

/** A fought battle keeps its roster. The latest round's unfought one, or one with none, gets it. */
function bringToTable(draft: Campaign, armyId: string, rosterId: string): void {
  for (const { battle, number } of placedBattles(draft)) {
    if (hasBegun(battle)) continue
    const seat = seatsOf(battle).find((each) => each.armyId === armyId)
    if (seat && (number >= draft.rounds.length || !seat.rosterId)) seat.rosterId = rosterId
  }
}

/** Settles traits that were guesses, or were set before, on units of one version of a roster. */
const setTraits = defineCommand(
  z.object({
    rosterId: idSchema,
    unitIds: z.array(idSchema).min(1),
    traits: traitsSchema.partial(),
  }),
  ({ draft }, { rosterId, unitIds, traits }) => {
    const roster = findRoster(draft, rosterId)
    if (!roster.ok) return roster
    const units = roster.value.units.filter(({ id }) => unitIds.includes(id))
    for (const unit of units) unit.traits = Object.assign(unit.traits ?? {}, traits)
    return ok(say('change.unitsEdited', { count: units.length, name: units[0]?.name ?? '' }))
  },
)

export const rosterCommands = { importLists, setTraits }
