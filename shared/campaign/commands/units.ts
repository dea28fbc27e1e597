/** The roster editor's commands. Each works on a player's latest roster. */
import { z } from 'zod'
import { LIMITS } from '../../core/limits'
import { range } from '../../core/lists'
import { say, type Message } from '../../core/message'
import { typedName } from '../../core/names'
import { ok } from '../../core/result'
import { isBuilderName } from '../../rosters/builder-names'
import { listedUnitSchema } from '../../rosters/roster'
import { idSchema } from '../model/ids'
import { playerOf } from '../model/lookup'
import { lightsSchema, type Roster, type Unit } from '../model/schema'
import { assignOrClear, newId, snapshot } from './define'
import { unitInputSchema, withinLength } from './list-input'
import { movedBefore, onRoster, retotal, rosterCommand } from './roster-command'

const points = z.number().min(0).max(LIMITS.score).nullable()
const onUnits = onRoster.extend({ unitIds: z.array(idSchema).min(1) })

function unitsWithIds(roster: Roster, unitIds: string[]): Unit[] {
  return roster.units.filter(({ id }) => unitIds.includes(id))
}

function summaryFacts(units: { name: string }[]): { count: number; name: string } {
  return { count: units.length, name: units[0]?.name ?? '' }
}

const editRoster = rosterCommand(
  onRoster.extend({
    changes: z
      .object({
        name: typedName.nullable(),
        faction: typedName.nullable(),
        points,
        lights: lightsSchema,
      })
      .partial(),
  }),
  (roster, { playerId, changes }, { before }) => {
    Object.assign(roster, changes)
    if (changes.points !== undefined) {
      assignOrClear(roster, { totalTyped: changes.points === null ? null : true })
    }
    if (changes.points === null && roster.units.every((unit) => unit.points !== null)) {
      retotal(roster)
    }
    return ok(say('change.rosterEdited', { name: playerOf(before, playerId).name }))
  },
)

/** Drops the import's warnings, or one unread line, once the organizer has dealt with it. */
const dismissNotes = rosterCommand(
  onRoster.extend({ line: z.int().optional() }),
  (roster, { playerId, line }, { before }) => {
    if (line === undefined) roster.warnings = []
    else roster.unread = roster.unread?.filter((unread) => unread.line !== line)
    return ok(say('change.rosterEdited', { name: playerOf(before, playerId).name }))
  },
)

/** `line` is the unread line that the unit is made from, if any. */
const addUnit = rosterCommand(
  onRoster.extend({
    unit: unitInputSchema,
    copies: z.int().min(1).max(99).default(1),
    line: z.int().optional(),
  }),
  (roster, { unit, copies, line }, { draft }) => {
    roster.units.push(
      ...range(copies).map(() => ({ id: newId(draft, 'unit'), ...structuredClone(unit) })),
    )
    if (line !== undefined) roster.unread = roster.unread?.filter((unread) => unread.line !== line)
    return ok(say('change.unitAdded', { name: unit.name }))
  },
)

const unitChanges = z
  .object({
    name: typedName,
    models: listedUnitSchema.shape.models,
    points,
    options: withinLength(z.array(typedName), LIMITS.unitLength),
    // For the next three fields, null clears the value.
    category: typedName.nullable(),
    mount: typedName.nullable(),
    attachedTo: idSchema.nullable(),
    role: z.enum(['troop', 'character', 'general']),
  })
  .partial()
export type UnitChanges = z.input<typeof unitChanges>

const editUnits = rosterCommand(
  onUnits.extend({ changes: unitChanges }),
  (roster, { unitIds, changes }) => {
    const { role, category, mount, attachedTo, ...plain } = changes
    const units = unitsWithIds(roster, unitIds)
    const fault = attachedTo ? attachmentFault(roster, units, attachedTo) : undefined
    if (fault) return { ok: false, refusal: fault }
    for (const unit of units) {
      if (plain.name) keepCatalogueName(unit, plain.name)
      Object.assign(unit, structuredClone(plain))
      for (const [field, value] of Object.entries({ category, mount, attachedTo })) {
        if (value !== undefined) Object.assign(unit, { [field]: value ?? undefined })
      }
      if (role) assignRole(roster, unit, role)
    }
    return ok(say('change.unitsEdited', summaryFacts(units)))
  },
)

/** The index goes on knowing a unit by its first name, unless the new one mends a slip in that. */
function keepCatalogueName(unit: Unit, name: string): void {
  const former = unit.catalogueName ?? unit.name
  const isMended = !unit.builderId && isBuilderName(name) && !isBuilderName(former)
  assignOrClear(unit, { catalogueName: isMended || former === name ? null : former })
}

function attachmentFault(roster: Roster, joining: Unit[], hostId: string): Message | undefined {
  const host = roster.units.find(({ id }) => id === hostId)
  if (!host) return say('step.unknownUnit')
  if (host.character) return say('roster.hostIsCharacter', { name: host.name })
  const troop = joining.find((unit) => !unit.character)
  return troop && say('roster.notACharacter', { name: troop.name })
}

/** An army has one general; only characters join units, and only troops are joined. */
function assignRole(roster: Roster, unit: Unit, role: 'troop' | 'character' | 'general'): void {
  for (const other of roster.units) {
    if (role === 'general' || other === unit) delete other.general
    if (role === 'troop' ? other === unit : other.attachedTo === unit.id) delete other.attachedTo
  }
  unit.roleChosen = true
  if (role === 'general') unit.general = true
  if (role === 'troop') delete unit.character
  else unit.character = true
}

const duplicateUnits = rosterCommand(onUnits, (roster, { unitIds }, { draft }) => {
  const units = unitsWithIds(roster, unitIds)
  for (const unit of units) {
    const copy = structuredClone(snapshot(unit))
    const fresh = { id: newId(draft, 'unit'), builderId: undefined, general: undefined }
    roster.units.splice(roster.units.indexOf(unit) + 1, 0, { ...copy, ...fresh })
  }
  return ok(say('change.unitsDuplicated', summaryFacts(units)))
})

/** Removes units. Earlier versions of the roster, and battles fought with them, keep the units. */
const removeUnits = rosterCommand(onUnits, (roster, { unitIds }) => {
  const facts = summaryFacts(unitsWithIds(roster, unitIds))
  roster.units = roster.units.filter(({ id }) => !unitIds.includes(id))
  for (const unit of roster.units) {
    if (unitIds.includes(unit.attachedTo ?? '')) delete unit.attachedTo
  }
  return ok(say('change.unitsRemoved', facts))
})

/** Gathers the units just before another, or with null at the end. */
const moveUnits = rosterCommand(
  onUnits.extend({ before: idSchema.nullable() }),
  (roster, { unitIds, before }) => {
    const moved = unitsWithIds(roster, unitIds)
    roster.units = movedBefore(roster.units, moved, before)
    return ok(say('change.unitsMoved', summaryFacts(moved)))
  },
)

export const unitCommands = {
  editRoster,
  dismissNotes,
  addUnit,
  editUnits,
  duplicateUnits,
  removeUnits,
  moveUnits,
}
