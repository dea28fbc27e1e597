/** Commands that arrange a player's latest roster as a tree of echelons. */
import { z } from 'zod'
import { LIMITS } from '../../core/limits'
import { say } from '../../core/message'
import { typedName } from '../../core/names'
import { ok, refuse, type Result } from '../../core/result'
import { canHold, LEVELS, type Echelon, type Level } from '../../rosters/order-of-battle'
import { idSchema } from '../model/ids'
import type { Roster } from '../model/schema'
import { newId } from './define'
import { movedBefore, onRoster, rosterCommand } from './roster-command'

const parentId = idSchema.nullable()
const onEchelon = onRoster.extend({ echelonId: idSchema })

function findEchelon(roster: Roster, id: string): Result<Echelon> {
  const echelon = roster.echelons?.find((each) => each.id === id)
  return echelon ? ok(echelon) : refuse('order.gone')
}

/** Finds a parent echelon, or undefined for the army. It must be able to hold `level`, if given. */
function findParent(roster: Roster, id: string | null, level?: Level): Result<Echelon | undefined> {
  const parent = id === null ? ok(undefined) : findEchelon(roster, id)
  if (!parent.ok || !level || canHold(parent.value, level)) return parent
  return refuse('order.cannotHold', {
    parent: parent.value?.name ?? '',
    level: say(`order.level.${level}`),
  })
}

const addEchelon = rosterCommand(
  onRoster.extend({ name: typedName, level: z.enum(LEVELS), parentId }),
  (roster, { name, level, parentId }, { draft }) => {
    const parent = findParent(roster, parentId, level)
    if (!parent.ok) return parent
    const { echelons = [] } = roster
    if (echelons.length >= LIMITS.echelons) {
      return refuse('order.tooMany', { limit: LIMITS.echelons })
    }
    const added = { id: newId(draft, 'command'), name, level, parentId: parent.value?.id }
    roster.echelons = [...echelons, added]
    return ok(say('change.echelonAdded', { name }))
  },
)

const renameEchelon = rosterCommand(
  onEchelon.extend({ name: typedName }),
  (roster, { echelonId, name }) => {
    const echelon = findEchelon(roster, echelonId)
    if (!echelon.ok) return echelon
    const former = echelon.value.name
    echelon.value.name = name
    return ok(say('change.playerRenamed', { former, name }))
  },
)

/** Removes an echelon. Its units and echelons go to its parent. */
const removeEchelon = rosterCommand(onEchelon, (roster, { echelonId }) => {
  const echelon = findEchelon(roster, echelonId)
  if (!echelon.ok) return echelon
  const { name, parentId: heir } = echelon.value
  roster.echelons = roster.echelons?.filter(({ id }) => id !== echelonId)
  for (const each of roster.echelons ?? []) if (each.parentId === echelonId) each.parentId = heir
  for (const unit of roster.units) if (unit.echelonId === echelonId) unit.echelonId = heir
  return ok(say('change.echelonRemoved', { name }))
})

/** Adds a general that the list does not name. He costs nothing, and carries over to new lists. */
const appointGeneral = rosterCommand(
  onRoster.extend({ name: typedName, parentId }),
  (roster, { name, parentId }, { draft }) => {
    const parent = findParent(roster, parentId)
    if (!parent.ok) return parent
    const isChief = !parent.value && !roster.units.some(({ general }) => general)
    roster.units.push({
      id: newId(draft, 'unit'),
      name,
      models: 1,
      points: roster.units.some(({ points }) => points !== null) ? 0 : null,
      options: [],
      keywords: [],
      character: true,
      appointed: true,
      ...(isChief ? { general: true } : { echelonId: parent.value?.id }),
    })
    return ok(say('change.generalAppointed', { name }))
  },
)

const placeInOrder = rosterCommand(
  onRoster.extend({ id: idSchema, parentId, beforeId: idSchema.nullable() }),
  (roster, { id, parentId, beforeId }) => {
    const unit = roster.units.find((each) => each.id === id)
    const echelon = roster.echelons?.find((each) => each.id === id)
    const parent = findParent(roster, parentId, echelon?.level)
    if (!parent.ok) return parent
    if (unit?.general && parent.value) return refuse('order.chiefStays', { name: unit.name })
    if (unit) {
      unit.echelonId = parent.value?.id
      roster.units = movedBefore(roster.units, [unit], beforeId)
    } else if (echelon) {
      echelon.parentId = parent.value?.id
      roster.echelons = movedBefore(roster.echelons ?? [], [echelon], beforeId)
    } else return refuse('order.gone')
    const name = (unit ?? echelon)?.name ?? ''
    const command = parent.value?.name ?? say('order.level.army')
    return ok(say('change.placedInOrder', { name, command }))
  },
)

export const orderCommands = {
  addEchelon,
  renameEchelon,
  removeEchelon,
  appointGeneral,
  placeInOrder,
}
