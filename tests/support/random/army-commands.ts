/** Generators for the commands on players, lists and orders of battle. */
import { COLOUR_NAMES, EMBLEMS } from '../../../shared/campaign/model/heraldry'
import { sampleList } from '../../../shared/campaign/sample/armies'
import { LIMITS } from '../../../shared/core/limits'
import { range } from '../../../shared/core/lists'
import { say } from '../../../shared/core/message'
import { LEVELS } from '../../../shared/rosters/order-of-battle'
import { general, listOf, unit } from '../desk'

function anyUnit(draw) {
  return unit(draw.name(), {
    models: draw.figure(1, 30, LIMITS.modelsPerUnit),
    points: draw.one([100, 250, 12.5, 0, -10, null, LIMITS.score, Number.MAX_VALUE]),
    category: draw.name(),
    character: draw.maybe(true, 20),
    keywords: draw.some(['Scouts', 'Skirmishers', 'Cavalry']),
    leadership: draw.maybe(draw.figure(-1, 10, 99)),
  })
}

export function longestList() {
  return listOf(range(LIMITS.unitsPerRoster).map((at) => unit(`Unit ${at}`)))
}

function anyList(draw) {
  if (draw.chance(5)) return longestList()
  if (draw.chance(30)) return sampleList(draw.int(0, 7), 'en')
  const chain = () => draw.maybe({ division: draw.name(), brigade: draw.maybe(draw.name()) })
  return {
    ...listOf([general('Lord'), ...draw.times(4, () => ({ ...anyUnit(draw), chain: chain() }))]),
    warnings: [say('list.totalDiffers', { stated: 1, summed: 2 })],
    unread: [{ line: 1, text: 'Something else' }],
  }
}

function onUnits(draw) {
  const { playerId, roster, unit } = draw.army()
  return { playerId, unitIds: [unit, ...draw.some(roster.units, 1)].map(({ id }) => id) }
}

function onEchelon(draw) {
  const { playerId, roster } = draw.army()
  return { playerId, echelonId: draw.referredTo(roster.echelons ?? [], roster.units).id }
}

function underParent(draw, { playerId, roster } = draw.army()) {
  return { playerId, parentId: draw.one([null, ...(roster.echelons ?? []).map(({ id }) => id)]) }
}

export const ARMY_COMMANDS = {
  addPlayers: (draw) => ({ names: draw.times(2, () => draw.name()), teams: [draw.name(), null] }),
  renamePlayer: (draw) => ({ playerId: draw.player().id, name: draw.name() }),
  setArms: (draw) => ({
    playerId: draw.player().id,
    colour: draw.one(COLOUR_NAMES),
    emblem: draw.one(EMBLEMS),
  }),
  setTeam: (draw) => ({ playerId: draw.player().id, team: draw.one(['', draw.name()]) }),
  renameTeam: (draw) => ({ teamId: draw.one(draw.campaign.teams).id, name: draw.name() }),
  setDropped: (draw) => ({
    playerId: draw.player().id,
    dropped: draw.chance(30),
    voided: draw.chance(),
  }),
  removePlayer(draw) {
    const { players, rolls } = draw.campaign
    return { playerId: draw.referredTo(players, rolls, ({ armyId }) => armyId).id }
  },
  startNewArmy: (draw) => ({ playerId: draw.player().id }),
  handArmyOver: (draw) => ({ playerId: draw.player().id, heir: draw.name() }),

  importLists(draw) {
    const entry = () => {
      const player = draw.chance(80) ? draw.player().name : draw.name()
      const links = draw.chance(20) ? [draw.army().unit.id, null] : undefined
      return { player, list: anyList(draw), links }
    }
    return { lists: draw.times(2, entry) }
  },
  setTraits(draw) {
    const { roster, unit } = draw.army()
    const traits = { torches: true, scout: true, command: 20, strengthPoints: 40, quality: 'Odd' }
    const reset = draw.some(['torches', 'command'], 1)
    return { rosterId: roster.id, unitIds: [unit.id], traits: draw.fields(traits), reset }
  },
  editRoster: (draw) => ({
    playerId: draw.player().id,
    changes: draw.fields({
      name: draw.name(),
      faction: draw.one([null, 'Dark Elves']),
      points: draw.budget(),
      lights: draw.figure(0, 3, 100),
    }),
  }),
  dismissNotes: (draw) => ({ playerId: draw.army().playerId, line: draw.maybe(1) }),
  addUnit: (draw) => ({ playerId: draw.player().id, unit: anyUnit(draw), line: draw.maybe(1) }),
  editUnits(draw) {
    const { playerId, roster, unit } = draw.army()
    const changes = draw.fields({
      name: draw.name(),
      models: draw.figure(1, 30, LIMITS.modelsPerUnit),
      points: draw.one([null, draw.budget()]),
      options: [draw.name()],
      category: draw.one([null, draw.name()]),
      mount: draw.one([null, 'Horse']),
      attachedTo: draw.one([null, draw.one(roster.units).id]),
      role: draw.one(['troop', 'character', 'general']),
    })
    return { playerId, unitIds: [unit.id], changes }
  },
  duplicateUnits: onUnits,
  removeUnits(draw) {
    const { playerId, roster } = draw.army()
    const { rolls, adjustments } = draw.campaign
    const hosts = roster.units.map(({ attachedTo }) => attachedTo)
    return { playerId, unitIds: [draw.referredTo(roster.units, [rolls, adjustments, hosts]).id] }
  },
  moveUnits: (draw) => ({ ...onUnits(draw), before: draw.one([null, draw.army().unit.id]) }),

  addEchelon: (draw) => ({ ...underParent(draw), name: draw.name(), level: draw.one(LEVELS) }),
  renameEchelon: (draw) => ({ ...onEchelon(draw), name: draw.name() }),
  removeEchelon: onEchelon,
  appointGeneral: (draw) => ({ ...underParent(draw), name: draw.name() }),
  placeInOrder(draw) {
    const army = draw.army()
    const { id } = draw.one([army.unit, ...(army.roster.echelons ?? [])])
    return { ...underParent(draw, army), id, beforeId: draw.one([null, army.unit.id]) }
  },
}
