import { produce } from 'immer'
import { z } from 'zod'
import { extraPointsOf, traitsSchema } from '../../battle/rule-sets'
import { fingerprint } from '../../core/hash'
import { LIMITS } from '../../core/limits'
import { firstDuplicate } from '../../core/lists'
import { say } from '../../core/message'
import { typedName } from '../../core/names'
import { ok, refuse, type Result } from '../../core/result'
import { matchUnits } from '../../rosters/match-units'
import type { ListedUnit } from '../../rosters/roster'
import { budgetFor, listRoundOf } from '../armies/list-state'
import { idSchema } from '../model/ids'
import { armyOf, currentRoster, everyUnitOf, findPlayer, findRoster } from '../model/lookup'
import type { Player, Roster, Unit } from '../model/schema'
import { assignOrClear, defineCommand, newId, snapshot, type Workspace } from './define'
import { withOrderOfBattle } from './imported-order'
import { listInputSchema } from './list-input'
import { BACK_IN, findOrEnrol } from './players'
import { addVersion, editableRoster } from './versions'

const entrySchema = z.object({
  player: typedName,
  list: listInputSchema,
  /** For each unit, the earlier one that it carries on, or null. By default they are matched. */
  links: z.array(idSchema.nullable()).optional(),
  /** The list is for the player's next game, and not for a table that awaits its result. */
  waits: z.boolean().optional(),
  /** The fingerprint of the sent list that this accepts. One that was sent since stays waiting. */
  accepts: z.string().optional(),
})

/** Gives each list to the player of that name, who is added if new and brought back if dropped. */
const importLists = defineCommand(
  z.object({ lists: z.array(entrySchema).min(1) }),
  (workspace, { lists }) => {
    for (const entry of lists) {
      const { player: name, links } = entry
      if (firstDuplicate(links?.filter(Boolean) ?? [])) {
        return refuse('roster.linkedTwice', { name })
      }
      const player = findOrEnrol(workspace.draft, name)
      if (!player.ok) return player
      assignOrClear(player.value, BACK_IN)
      const { sentList } = snapshot(player.value)
      if (sentList && fingerprint(sentList) === entry.accepts) delete player.value.sentList
      const imported = importList(workspace, player.value, entry)
      if (!imported.ok) return imported
    }
    return ok(say('change.listsImported', { count: lists.length, name: lists[0]?.player ?? '' }))
  },
)

/** A veteran keeps its id and all that the organizer set: its traits, its role, and the unit that it joins. */
function importList(
  workspace: Workspace,
  player: Player,
  { list, links, waits }: z.output<typeof entrySchema>,
): Result<undefined> {
  const army = armyOf(workspace.draft, player)
  const known = everyUnitOf(army)
  const veterans =
    links?.map((id) => known.find((unit) => unit.id === id)) ?? matchUnits(list.units, known)
  const isKept = (id: string | undefined): boolean =>
    veterans.slice(0, list.units.length).some((it) => it && it.id === id)
  const chosenGeneral = army.rosters
    .at(-1)
    ?.units.find(({ general, roleChosen }) => general && roleChosen)
  const keepsItsGeneral = chosenGeneral !== undefined && isKept(chosenGeneral.id)
  const units = list.units.map((unit, index): Unit => {
    const veteran = veterans[index]
    if (!veteran) {
      return {
        id: newId(workspace.draft, 'unit'),
        ...unit,
        general: keepsItsGeneral ? undefined : unit.general,
      }
    }
    const { id, attachedTo, roleChosen, character } = veteran
    const role = roleChosen
      ? {
          roleChosen,
          character,
          general: keepsItsGeneral
            ? id === chosenGeneral.id || undefined
            : character && unit.general,
        }
      : { general: keepsItsGeneral ? undefined : unit.general }
    return {
      id,
      ...unit,
      ...role,
      traits: traitsKept(veteran, unit),
      attachedTo: isKept(attachedTo) ? attachedTo : undefined,
    }
  })
  const previous = snapshot(army.rosters.at(-1))
  // A compact export names no faction, and the army has not changed sides.
  const faction = list.faction ?? (veterans.some(Boolean) ? previous?.faction : undefined) ?? null
  const order = withOrderOfBattle(workspace.draft, units, previous)
  if (order.units.length > LIMITS.unitsPerRoster) {
    const count = order.units.length - units.length
    return refuse('roster.noRoomForGenerals', {
      name: player.name,
      count,
      limit: LIMITS.unitsPerRoster,
    })
  }
  if (army.retired?.some(isKept)) army.retired = army.retired.filter((id) => !isKept(id))
  addVersion(workspace, player, { ...list, faction, ...order, lights: previous?.lights }, waits)
  return ok(undefined)
}

/** A PF or a quality that the new list changes is newer than what the organizer had set. */
function traitsKept(veteran: Unit, unit: ListedUnit): Unit['traits'] {
  const traits = veteran.traits && { ...veteran.traits }
  for (const name of ['strengthPoints', 'quality'] as const) {
    if (traits && unit[name] !== undefined && unit[name] !== veteran[name]) {
      Reflect.deleteProperty(traits, name)
    }
  }
  return traits
}

/** Settles traits on units of one version of a roster. Those in `reset` go back to being guessed. */
const setTraits = defineCommand(
  z.object({
    rosterId: idSchema,
    unitIds: z.array(idSchema).min(1),
    traits: traitsSchema.partial().default({}),
    reset: z.array(traitsSchema.keyof()).default([]),
  }),
  (workspace, { rosterId, unitIds, traits, reset }) => {
    const found = findRoster(workspace.before, rosterId)
    if (!found.ok) return found
    function settle({ units }: Roster): void {
      for (const unit of units.filter(({ id }) => unitIds.includes(id))) {
        unit.traits = Object.assign(unit.traits ?? {}, traits)
        for (const name of reset) Reflect.deleteProperty(unit.traits, name)
      }
    }
    const isPurchase = extraPointsOf(produce(found.value, settle)) !== extraPointsOf(found.value)
    const roster = isPurchase
      ? rosterToBuyFor(workspace, rosterId)
      : findRoster(workspace.draft, rosterId)
    if (!roster.ok) return roster
    settle(roster.value)
    const units = found.value.units.filter(({ id }) => unitIds.includes(id))
    return ok(say('change.unitsEdited', { count: units.length, name: units[0]?.name ?? '' }))
  },
)

/** What is bought today, such as torches, goes on a new version if battles have used the latest. */
function rosterToBuyFor(workspace: Workspace, rosterId: string): Result<Roster> {
  const { draft, before } = workspace
  const owner = before.players.find((player) => currentRoster(before, player)?.id === rosterId)
  return owner ? editableRoster(workspace, owner.id) : findRoster(draft, rosterId)
}

/** Passes a player's latest list for the round that it is now for, or takes that back. */
const markListChecked = defineCommand(
  z.object({ playerId: idSchema, checked: z.boolean() }),
  ({ draft, before }, { playerId, checked }) => {
    const player = findPlayer(before, playerId)
    if (!player.ok) return player
    const { name } = player.value
    const roster = currentRoster(draft, player.value)
    if (!roster) return refuse('roster.gone')
    const round = listRoundOf(before, player.value)
    assignOrClear(roster, {
      checked: checked ? { round, budget: budgetFor(before, player.value, round) } : null,
    })
    return ok(say(checked ? 'change.listChecked' : 'change.listUnchecked', { name, round }))
  },
)

export const rosterCommands = { importLists, setTraits, markListChecked }
