import { z } from 'zod'
import { listOf, looseFlag, looseNumber, looseText } from './lenient'

const named = { name_en: looseText, name_fr: looseText }

const itemSchema = z.object({
  ...named,
  points: looseNumber,
  amount: looseNumber,
  perModel: looseFlag,
  perModelPoints: looseNumber,
  perUnitPoints: looseNumber,
})
export type OwbItem = z.output<typeof itemSchema>

const itemGroupSchema = z.object({ selected: listOf(itemSchema) })

const plainEntrySchema = z.object({
  ...named,
  points: looseNumber,
  active: looseFlag,
  alwaysActive: looseFlag,
  perModel: looseFlag,
  stackable: looseFlag,
  stackableCount: looseNumber,
  minimum: looseNumber,
  requiredMagicItem: looseText,
  armyComposition: z.union([z.string(), z.array(z.string())]).nullish(),
  magic: itemGroupSchema.nullish(),
})
export type OwbPlainEntry = z.output<typeof plainEntrySchema>

/** A weapon, armour, mount, option or command entry, whether chosen or not. */
const entrySchema = plainEntrySchema.extend({ options: listOf(plainEntrySchema) })
export type OwbEntry = z.output<typeof entrySchema>

const troopSchema = z.object({
  ...named,
  points: looseNumber,
  strength: looseNumber,
  equipment: listOf(entrySchema),
  armor: listOf(entrySchema),
  options: listOf(entrySchema),
})
export type OwbDetachment = z.output<typeof troopSchema>

const unitSchema = troopSchema.extend({
  id: looseText,
  name: looseText,
  army: looseText,
  unitType: looseText,
  minimum: looseNumber,
  mounts: listOf(entrySchema),
  command: listOf(entrySchema),
  items: listOf(itemGroupSchema),
  detachments: listOf(troopSchema),
  detachmentsInUnitStr: looseFlag,
  specialRules: z.object(named).nullish().catch(undefined),
})
export type OwbUnit = z.output<typeof unitSchema>

const section = listOf(unitSchema)

export const owbListSchema = z.object({
  game: looseText,
  name: looseText,
  army: looseText,
  armyComposition: looseText,
  /** The limit. The builder stores no total. */
  points: looseNumber,
  lords: section,
  heroes: section,
  characters: section,
  core: section,
  special: section,
  rare: section,
  mercenaries: section,
  allies: section,
})
export type OwbList = z.output<typeof owbListSchema>
