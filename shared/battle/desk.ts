/** What is stored of a battle refereed at the desk: how it was set, and its log. */
import { z } from 'zod'
import { messageSchema } from '../core/message-schema'
import { SIDES } from '../core/pair'
import { echelonSchema } from '../rosters/order-of-battle'
import { scriptSchema } from '../rules/custom-scenario'
import { CONDITIONS, ruleOptionsSchema, traitsSchema } from './rule-sets'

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
        traits: traitsSchema,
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
  options: ruleOptionsSchema,
  /** For a scenario that is only data. */
  script: scriptSchema.optional(),
  log: z.array(entrySchema),
})
export type Desk = z.infer<typeof deskSchema>
