import { z } from 'zod'
import { LIMITS } from '../../core/limits'
import { leastBy } from '../../core/lists'
import { say } from '../../core/message'
import { nameKey, tidyName, typedName } from '../../core/names'
import { ok, refuse, type Result } from '../../core/result'
import { prose } from '../../core/wording'
import { freshArms } from '../model/heraldry'
import { idSchema } from '../model/ids'
import { findPlayer, findPlayerNamed } from '../model/lookup'
import { hasTakenPart } from '../model/state-of-play'
import { playerSchema, type Campaign, type Player } from '../model/schema'
import { settingsAt } from '../model/settings'
import { assignOrClear, defineCommand, newId, snapshot } from './define'

const playerId = idSchema

/** The changes that bring back a player who had dropped out. */
export const BACK_IN = { dropped: null, leftAfter: null, voided: null }

/** Adds players under names that nobody has yet. */
function enrol(draft: Campaign, names: string[]): Result<undefined> {
  if (draft.players.length + names.length > LIMITS.players) {
    return refuse('player.tooMany', { limit: LIMITS.players })
  }
  const players = draft.players.map((player) => ({ ...player }))
  const { balanceTeams } = settingsAt(
    { game: draft.game, settings: snapshot(draft.settings) },
    draft.rounds.length + 1,
  )
  const taken = new Set(players.map((player) => nameKey(player.name)))
  for (const name of names) {
    if (taken.has(nameKey(name))) return refuse('player.nameTaken', { name })
    taken.add(nameKey(name))
    const id = newId(draft, 'player')
    const player: Player = { id, name, ...freshArms(players), armyId: newId(draft, 'army') }
    const size = (team: { id: string }): number =>
      players.filter((it) => it.teamId === team.id && !it.dropped).length
    const team = balanceTeams && leastBy(draft.teams, size)
    if (team) player.teamId = team.id
    draft.armies[player.armyId] = { rosters: [] }
    draft.players.push(player)
    players.push(player)
  }
  return ok(undefined)
}

export function findOrEnrol(draft: Campaign, name: string): Result<Player> {
  const known = findPlayerNamed(draft, name)
  if (known.ok) return known
  const added = enrol(draft, [name])
  return added.ok ? findPlayerNamed(draft, name) : added
}

/** Finds a player by name, or else adds them as a guest. */
export function findOrInvite(draft: Campaign, name: string): Result<Player> {
  const isKnown = findPlayerNamed(draft, name).ok
  const player = findOrEnrol(draft, name)
  if (player.ok && !isKnown) assignOrClear(player.value, { guest: true, teamId: null })
  return player
}

const addPlayers = defineCommand(
  z.object({
    names: z.array(typedName).min(1),
    /** Each player's team, in the order of `names`. */
    teams: z.array(typedName.nullable()).default([]),
  }),
  ({ draft }, { names, teams }) => {
    const added = enrol(draft, names)
    if (!added.ok) return added
    for (const [index, player] of draft.players.slice(-names.length).entries()) {
      const team = teams[index]
      if (team) player.teamId = teamNamed(draft, team)
    }
    return ok(say('change.playersAdded', { count: names.length, name: names[0] ?? '' }))
  },
)

const renamePlayer = defineCommand(
  z.object({ playerId, name: typedName }),
  ({ draft }, { playerId, name }) => {
    const player = findPlayer(draft, playerId)
    if (!player.ok) return player
    const namesake = findPlayerNamed(draft, name)
    if (namesake.ok && namesake.value.id !== playerId) return refuse('player.nameTaken', { name })
    const former = player.value.name
    player.value.name = name
    return ok(say('change.playerRenamed', { former, name }))
  },
)

const setArms = defineCommand(
  playerSchema.pick({ colour: true, emblem: true }).extend({ playerId }),
  ({ draft }, { playerId, ...arms }) => {
    const player = findPlayer(draft, playerId)
    if (!player.ok) return player
    Object.assign(player.value, arms)
    return ok(say('change.armsSet', { name: player.value.name }))
  },
)

/** Returns the id of the team with this name, creating the team if it is new. */
function teamNamed(draft: Campaign, name: string): string {
  const known = draft.teams.find((team) => nameKey(team.name) === nameKey(name))
  if (known) return known.id
  const id = newId(draft, 'team')
  draft.teams.push({ id, name })
  return id
}

/** Sets a player's team. An empty name takes the player out of their team. */
const setTeam = defineCommand(
  z.object({ playerId, team: z.string().overwrite(tidyName).max(LIMITS.nameLength) }),
  ({ draft }, { playerId, team }) => {
    const player = findPlayer(draft, playerId)
    if (!player.ok) return player
    const { name } = player.value
    if (team === '') {
      delete player.value.teamId
      return ok(say('change.teamLeft', { name }))
    }
    player.value.teamId = teamNamed(draft, team)
    return ok(say('change.teamJoined', { name, team }))
  },
)

const renameTeam = defineCommand(
  z.object({ teamId: idSchema, name: typedName }),
  ({ draft }, { teamId, name }) => {
    const team = draft.teams.find(({ id }) => id === teamId)
    if (!team) return refuse('aftermath.gone')
    if (draft.teams.some((other) => other !== team && nameKey(other.name) === nameKey(name))) {
      return refuse('player.teamNameTaken', { name })
    }
    const former = team.name
    team.name = name
    return ok(say('change.playerRenamed', { former, name }))
  },
)

function dropOut(draft: Campaign, player: Player): void {
  player.dropped = true
  player.leftAfter ??= draft.rounds.length
}

/** With `voided`, the games of a player who drops out count for nobody. */
const setDropped = defineCommand(
  z.object({ playerId, dropped: z.boolean(), voided: z.boolean().optional() }),
  ({ draft }, { playerId, dropped, voided = false }) => {
    const player = findPlayer(draft, playerId)
    if (!player.ok) return player
    const { name } = player.value
    if (!dropped) {
      assignOrClear(player.value, BACK_IN)
      return ok(say('change.playerBack', { name }))
    }
    dropOut(draft, player.value)
    assignOrClear(player.value, { voided: voided || null })
    return ok(say(voided ? 'change.playerVoided' : 'change.playerDropped', { name }))
  },
)

/** Makes a guest of a player, or a member of a guest, whose games then count for them too. */
const setGuest = defineCommand(
  z.object({ playerId, guest: z.boolean() }),
  ({ draft }, { playerId, guest }) => {
    const player = findPlayer(draft, playerId)
    if (!player.ok) return player
    assignOrClear(player.value, { guest: guest || null })
    return ok(say(guest ? 'change.guestMade' : 'change.memberMade', { name: player.value.name }))
  },
)

const writeNote = defineCommand(
  z.object({ playerId, note: prose.trim() }),
  ({ draft }, { playerId, note }) => {
    const player = findPlayer(draft, playerId)
    if (!player.ok) return player
    assignOrClear(player.value, { note })
    return ok(say('change.noteWritten', { name: player.value.name }))
  },
)

/**
 * Removes a player, or only drops them if anything refers to them or their army, so that history
 * stays whole.
 */
const removePlayer = defineCommand(z.object({ playerId }), ({ draft, before }, { playerId }) => {
  const player = findPlayer(draft, playerId)
  if (!player.ok) return player
  const { name, armyId } = player.value
  if (hasTakenPart(before, playerId)) {
    dropOut(draft, player.value)
    return ok(say('change.playerDropped', { name }))
  }
  draft.players = draft.players.filter((each) => each.id !== playerId)
  Reflect.deleteProperty(draft.armies, armyId)
  for (const list of draft.rounds.flatMap(({ absent, unpaired, rests = [] }) => [
    absent,
    unpaired,
    rests,
  ])) {
    if (list.includes(playerId)) list.splice(list.indexOf(playerId), 1)
  }
  return ok(say('change.playerRemoved', { name }))
})

export const playerCommands = {
  addPlayers,
  renamePlayer,
  setArms,
  setTeam,
  renameTeam,
  setDropped,
  setGuest,
  writeNote,
  removePlayer,
}
