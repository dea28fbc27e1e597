/**
 * Prices a unit as Old World Builder does. Its files hold each unit's whole
 * catalogue entry and no total, so the sum follows the builder's own quirks.
 */
import { sum } from '../../core/lists'
import type { OwbDetachment, OwbEntry, OwbItem, OwbPlainEntry, OwbUnit } from './owb-schema'

export interface OwbContext {
  /** The list's sub-list. */
  composition: string | undefined
  character: boolean
}

export function unitPoints(unit: OwbUnit, context: OwbContext): number {
  const size = unit.strength || 1
  const mounts = chosen(unit, unit.mounts)
  const gear = [
    ...chosen(unit, [...unit.equipment, ...unit.armor]),
    ...mounts,
    ...mounts.flatMap(activeOptions),
  ]
  return sum([
    baseSize(unit) * (unit.points ?? 0),
    ...gear.map((entry) => entryCost(entry, size)),
    ...unit.options.map((option) => optionCost(option, unit, context)),
    ...commandGroup(unit).map((entry) => commandCost(entry, size)),
    ...selectedItems(unit).map((item) => itemCost(item, size, context.character)),
    ...unit.detachments.map(detachmentCost),
  ])
}

export function baseSize(unit: OwbUnit): number {
  return unit.strength || unit.minimum || 1
}

/** The active entries, less those that need an item which the unit lacks. */
export function chosen(unit: OwbUnit, entries: OwbEntry[]): OwbEntry[] {
  const carried = [...selectedItems(unit), ...unit.command.flatMap(itemsOf)]
  const has = (name: string): boolean =>
    carried.some((item) => item.name_en?.toLowerCase() === name.toLowerCase())
  return entries.filter(
    (entry) => entry.active && (!entry.requiredMagicItem || has(entry.requiredMagicItem)),
  )
}

/** A unit fielded as another's detachment has no command group. */
export function commandGroup(unit: OwbUnit): OwbEntry[] {
  const detached = unit.options.some((option) => option.active && option.name_en === 'Detachment')
  return detached ? [] : unit.command.filter((entry) => entry.active)
}

export function selectedItems(unit: OwbUnit): OwbItem[] {
  return unit.items.flatMap((group) => group.selected)
}

export function itemsOf(entry: OwbEntry): OwbItem[] {
  return entry.magic?.selected ?? []
}

export function activeOptions(entry: OwbEntry): OwbPlainEntry[] {
  return entry.options.filter((option) => option.active)
}

export function stackSize(entry: OwbPlainEntry): number {
  return entry.stackableCount || entry.minimum || 0
}

/** Whether the player chose an option, or the list's composition imposes it. */
export function isTaken(option: OwbEntry, unit: OwbUnit, context: OwbContext): boolean {
  if (option.active) return true
  if (!option.alwaysActive) return false
  const only = [option.armyComposition ?? []].flat()
  return only.length === 0 || only.some((id) => id === context.composition || id === unit.army)
}

function entryCost(entry: OwbPlainEntry, size: number): number {
  return (entry.points ?? 0) * (entry.perModel ? size : 1)
}

function stackCost(entry: OwbPlainEntry): number {
  return stackSize(entry) * (entry.points ?? 0)
}

function optionCost(option: OwbEntry, unit: OwbUnit, context: OwbContext): number {
  if (option.stackable) return stackCost(option)
  const size = unit.strength || 1
  const on = option.active || option.alwaysActive
  if (on && option.perModel) return entryCost(option, size)
  if (on && option.options.length > 0) {
    return sum([option, ...activeOptions(option)].map((entry) => entryCost(entry, size)))
  }
  return isTaken(option, unit, context) ? (option.points ?? 0) : 0
}

function commandCost(entry: OwbEntry, size: number): number {
  return sum([
    ...[entry, ...activeOptions(entry)].map((each) => entryCost(each, size)),
    ...itemsOf(entry).map((item) => (item.amount || 1) * (item.points ?? 0)),
  ])
}

function itemCost(item: OwbItem, size: number, character: boolean): number {
  const amount = item.amount || 1
  if (character) return amount * (item.points ?? 0)
  if (item.perModel && item.perModelPoints !== undefined) return amount * size * item.perModelPoints
  return amount * (item.perUnitPoints ?? item.points ?? 0)
}

function detachmentCost(detachment: OwbDetachment): number {
  const { strength, points, equipment, armor, options } = detachment
  const single = [...equipment.filter((entry) => !entry.stackable), ...armor, ...options]
  return sum([
    (strength ?? 0) * (points ?? 0),
    ...equipment.filter((entry) => entry.stackable).map(stackCost),
    ...single.filter((entry) => entry.active).map((entry) => entryCost(entry, strength || 1)),
  ])
}
