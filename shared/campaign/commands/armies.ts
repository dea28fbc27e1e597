/** A player and an army are distinct: either can go on without the other. */
import { z } from 'zod'
import { say } from '../../core/message'
import { typedName } from '../../core/names'
import { ok, refuse, type Result } from '../../core/result'
import { roundBehind } from '../armies/army-facts'
import { idSchema } from '../model/ids'
import {
  everyListing,
  findPlayer,
  findPlayerNamed,
  playerIdsPlacedIn,
  seatsOf,
  unitName,
} from '../model/lookup'
import { hasBegun } from '../model/state-of-play'
import type { Player } from '../model/schema'
import { assignOrClear, defineCommand, newId, type Workspace } from './define'
import { BACK_IN, findOrEnrol } from './players'
import { seatFor } from './round-seating'

/** Gives a player another army. The old one stays in the file, for the battles that it fought. */
function changeArmy(
  { draft, before }: Workspace,
  player: Player,
  armyId: string,
  heirId?: string,
): void {
  const lastRound = roundBehind(before, player.armyId)
  draft.armyChanges.push({
    playerId: player.id,
    armyId: player.armyId,
    lastRound,
    ...(heirId && { heirId }),
  })
  player.armyId = armyId
}

function raiseArmy({ draft }: Workspace): string {
  const armyId = newId(draft, 'army')
  draft.armies[armyId] = { rosters: [] }
  return armyId
}

/** In the latest round, a battle not yet begun goes to whoever now stands for the player. */
function reseat({ draft }: Workspace, formerId: string, player: Player): void {
  const battles = draft.rounds.at(-1)?.battles.filter((battle) => !hasBegun(battle)) ?? []
  for (const seat of battles.flatMap(seatsOf).filter(({ playerId }) => playerId === formerId)) {
    delete seat.rosterId
    delete seat.listPicked
    delete seat.benched
    Object.assign(seat, seatFor(draft, player))
  }
}

const startNewArmy = defineCommand(z.object({ playerId: idSchema }), (workspace, { playerId }) => {
  const player = findPlayer(workspace.draft, playerId)
  if (!player.ok) return player
  changeArmy(workspace, player.value, raiseArmy(workspace))
  reseat(workspace, playerId, player.value)
  return ok(say('change.newArmy', { name: player.value.name }))
})

/** Drops the player. The heir, who may be new, gets their army, land and team, not their points. */
const handArmyOver = defineCommand(
  z.object({ playerId: idSchema, heir: typedName }),
  (workspace, { playerId, heir: heirName }) => {
    const player = findPlayer(workspace.draft, playerId)
    if (!player.ok) return player
    const heir = heirOf(workspace, player.value, heirName)
    if (!heir.ok) return heir
    const { armyId, teamId, name } = player.value
    changeArmy(workspace, player.value, raiseArmy(workspace), heir.value.id)
    player.value.dropped = true

    if (findPlayerNamed(workspace.before, heirName).ok) changeArmy(workspace, heir.value, armyId)
    else Reflect.deleteProperty(workspace.draft.armies, heir.value.armyId)
    heir.value.armyId = armyId
    if (teamId) heir.value.teamId = teamId
    assignOrClear(heir.value, { ...BACK_IN, guest: null })
    takePlace(workspace, playerId, heir.value)
    return ok(say('change.armyHandedOver', { name, heir: heir.value.name }))
  },
)

function heirOf({ draft }: Workspace, player: Player, name: string): Result<Player> {
  const heir = findOrEnrol(draft, name)
  return heir.ok && heir.value.id === player.id
    ? refuse('player.ownHeir', { name: player.name })
    : heir
}

function takePlace(workspace: Workspace, formerId: string, heir: Player): void {
  const round = workspace.draft.rounds.at(-1)
  if (round && !playerIdsPlacedIn(round).includes(heir.id)) reseat(workspace, formerId, heir)
}

/** Puts away a unit that the lists have left out, or brings it back into view. Its past is kept. */
const retireUnit = defineCommand(
  z.object({ armyId: idSchema, unitId: idSchema, retired: z.boolean() }),
  ({ draft, before }, { armyId, unitId, retired }) => {
    const army = draft.armies[armyId]
    if (!army || !everyListing(before, armyId).has(unitId)) return refuse('step.unknownUnit')
    const others = (army.retired ?? []).filter((id) => id !== unitId)
    army.retired = retired ? [...others, unitId] : others
    return ok(
      say(retired ? 'change.unitRetired' : 'change.unitRecalled', {
        unit: unitName(before, armyId, unitId),
      }),
    )
  },
)

export const armyCommands = { retireUnit, startNewArmy, handArmyOver }
