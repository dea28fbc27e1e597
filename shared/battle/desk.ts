/** What is stored of a battle refereed at the desk: how it was set, and its log. */
import { z } from 'zod'
import { messageSchema } from '../core/message-schema'
import { nameKey } from '../core/names'
import { bySide, opposite, SIDES, type Pair, type SideIndex } from '../core/pair'
import { echelonSchema } from '../rosters/order-of-battle'
import { customScenarioSchema } from '../rules/custom-scenario'
import type { Force } from '../rules/field'
import {
  CONDITIONS,
  RULE_DEFAULTS,
  ruleOptionsSchema,
  TRAIT_DEFAULTS,
  traitsSchema,
} from './rule-sets'
import type { RuleOptions, Traits } from './rule-sets'

const forceSchema = z.object({
  names: z.array(z.string()),
  budget: z.number(),
  lights: z.int(),
  breakPoint: z.int().optional(),
  units: z
    .array(
      z.object({
        id: z.string(),
        name: z.string(),
        models: z.int().min(1),
        fullStrength: z.int().min(1),
        strength: z.int().min(1),
        points: z.number().nullable(),
        general: z.boolean().optional(),
        character: z.boolean().optional(),
        attachedTo: z.string().optional(),
        echelonId: z.string().optional(),
        honours: z.array(messageSchema).optional(),
        traits: traitsSchema.partial(),
      }),
    )
    .min(1),
  echelons: z.array(echelonSchema).optional(),
})

const entrySchema = z.object({
  step: z.string(),
  input: z.unknown(),
  dice: z.array(z.int()),
  outcome: z.unknown(),
})
export type LogEntry = z.infer<typeof entrySchema>

/** The forces and options are copied in, so that no later list or house rule disturbs the log. */
export const deskSchema = z.object({
  seed: z.string(),
  day: z.int(),
  attacker: z.literal(SIDES),
  conditions: z.array(z.enum(CONDITIONS)),
  forces: z.tuple([forceSchema, forceSchema]),
  options: ruleOptionsSchema.partial(),
  /** The battle's own copy of its custom scenario, if it plays one. */
  script: customScenarioSchema.optional(),
  /** A desk that names no edition was played under the first edition of our rulings. */
  edition: z.int().min(1).optional(),
  budgetsRolled: z.boolean().optional(),
  log: z.array(entrySchema),
})
export type StoredDesk = z.infer<typeof deskSchema>

export interface Desk extends StoredDesk {
  forces: Pair<Force<Traits>>
  options: RuleOptions
}

/** A desk opened before an option or a trait existed gets the default that it was played under. */
export function withDefaults(stored: StoredDesk): Desk {
  const forces = bySide((side) => {
    const force = stored.forces[side]
    const units = force.units.map((unit) => ({
      ...unit,
      traits: { ...TRAIT_DEFAULTS, ...unit.traits },
    }))
    return { ...force, units }
  })
  return { ...stored, forces, options: { ...RULE_DEFAULTS, ...stored.options } }
}

/** A copy of a side's force in which a unit that has a namesake among the enemy says whose it is. */
export function forceToldApart({ forces }: Desk, side: SideIndex): Force<Traits> {
  const force = forces[side]
  const theirs = new Set(forces[opposite(side)].units.map(({ name }) => nameKey(name)))
  const units = force.units.map((unit) =>
    theirs.has(nameKey(unit.name))
      ? { ...unit, name: `${unit.name} (${force.names.join(', ')})`, shortName: unit.name }
      : unit,
  )
  return { ...force, units }
}
