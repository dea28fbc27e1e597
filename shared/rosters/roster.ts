import { z } from 'zod'
import { LIMITS, MEGABYTE } from '../core/limits'
import { groupBy, sum } from '../core/lists'
import { say } from '../core/message'
import { messageSchema } from '../core/message-schema'
import { storedName } from '../core/names'
import { withoutNoise } from '../core/numbers'

export const LIST_TOO_LARGE = say('list.tooLarge', { limit: LIMITS.listBytes / MEGABYTE })

const LIST_FORMATS = [
  'owb-json',
  'owb-text',
  'battlescribe',
  'newrecruit-text',
  'legion-json',
  'legion-text',
  'warmaster-text',
  'table',
  'text',
  'typed',
  'sample',
] as const

/** The Old World's sections have names in both languages; any other is kept as written. */
export const KNOWN_CATEGORIES = [
  'lords',
  'heroes',
  'characters',
  'core',
  'special',
  'rare',
  'mercenaries',
  'allies',
] as const
export type KnownCategory = (typeof KNOWN_CATEGORIES)[number]

/** The commands under which a table puts a unit, by name. */
const chainSchema = z.object({ division: storedName.optional(), brigade: storedName.optional() })
export type Chain = z.infer<typeof chainSchema>

export const listedUnitSchema = z.object({
  name: storedName,
  /** The builder's English name, where the player renamed the unit or it is translated. */
  catalogueName: storedName.optional(),
  /** The builder's own id, by which a new list finds the unit's history. */
  builderId: z.string().optional(),
  category: storedName.optional(),
  /** A mercenary's or ally's own faction. */
  faction: storedName.optional(),
  /** Riders and machines, not mounts or crew. */
  models: z.int().min(1).max(LIMITS.modelsPerUnit),
  points: z.number().nullable(),
  mount: storedName.optional(),
  character: z.boolean().optional(),
  general: z.boolean().optional(),
  /** What the player chose: equipment, command group, items. */
  options: z.array(z.string()),
  /** Troop types and special rules by name, from which the rule sets guess traits. */
  keywords: z.array(z.string()),
  leadership: z.int().optional(),
  // What an order of battle states. The quality and the formation are as written.
  chain: chainSchema.optional(),
  quality: storedName.optional(),
  formation: storedName.optional(),
  strengthPoints: z.int().min(1).max(LIMITS.strengthPoints).optional(),
  activationPoints: z.int().min(0).max(LIMITS.activationPoints).optional(),
})
export type ListedUnit = z.infer<typeof listedUnitSchema>

const unreadLineSchema = z.object({ line: z.int(), text: z.string() })
export type UnreadLine = z.infer<typeof unreadLineSchema>

/** An army list as read from a file, before it belongs to a campaign. */
export const armyListSchema = z.object({
  format: z.enum(LIST_FORMATS),
  /** The game, as the builder names it. */
  system: storedName.optional(),
  name: storedName.nullable(),
  /** Spelt as in the file. */
  faction: storedName.nullable(),
  /** The builder's total; null if the file gives none. */
  points: z.number().nullable(),
  /** The limit that the player built the list to. */
  limit: z.number().optional(),
  units: z.array(listedUnitSchema).max(LIMITS.unitsPerRoster),
  warnings: z.array(messageSchema),
  /** What could not be read is kept until the organizer settles it. */
  unread: z.array(unreadLineSchema).optional(),
  /** Whose list the file says it is. */
  player: storedName.optional(),
  /** Warmaster's own count of the units whose loss routs the army. */
  breakPoint: z.int().min(1).optional(),
})
export type ArmyList = z.infer<typeof armyListSchema>

export function countModels(units: readonly ListedUnit[]): number {
  return sum(units.map((unit) => unit.models))
}

export function sumPoints(units: readonly ListedUnit[]): number {
  return withoutNoise(sum(units.map((unit) => unit.points ?? 0)))
}

export function isKnownCategory(category: string): category is KnownCategory {
  return KNOWN_CATEGORIES.some((known) => known === category)
}

/** Numbers namesakes, as "Archers 1" and "Archers 2", so that a card or a log names one unit. */
export function withDistinctNames<Unit extends { name: string }>(units: readonly Unit[]): Unit[] {
  const byName = groupBy(units, (unit) => unit.name)
  return units.map((unit) => {
    const namesakes = byName.get(unit.name) ?? []
    return namesakes.length > 1
      ? { ...unit, name: `${unit.name} ${namesakes.indexOf(unit) + 1}` }
      : unit
  })
}
