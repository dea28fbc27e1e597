/** What is stored of the aftermath. Strength, experience and supply are derived from it. */
import { z } from 'zod'
import { LIMITS } from '../../core/limits'
import { prose } from '../../core/wording'
import { markSchema, TABLE_NAMES } from './dice-tables'
import { idSchema } from './ids'
import { figureSchema, trackIdSchema } from './tracks'

const die = z.int().min(1).max(6)
const strength = z.int().min(0).max(LIMITS.modelsPerUnit)

/** How one unit came out of one battle, in the battle's measure. */
export const fateSchema = z.object({
  started: strength,
  lost: strength,
  feats: z.int().min(0).max(100).optional(),
  /** The loser's best unit. */
  best: z.boolean().optional(),
  /** The recovery dice, where a die is rolled for each loss. */
  dice: z.array(die).max(LIMITS.dicePerPool).optional(),
})
export type Fate = z.infer<typeof fateSchema>

/** The round after which a fact counts; 0 means before the first round. */
const afterRound = z.int().min(0).max(LIMITS.rounds)
const ofUnit = { armyId: idSchema, unitId: idSchema }

/** A roll on a table. It keeps a copy of its row, so that editing the table changes no unit. */
export const tableRollSchema = z.object({
  id: idSchema,
  round: afterRound,
  ...ofUnit,
  table: z.enum(TABLE_NAMES),
  dice: z.array(die),
  mark: markSchema,
  /** Healed, or brought back to life: the roll stands and no longer acts. */
  lifted: z.boolean().optional(),
})
export type TableRoll = z.infer<typeof tableRollSchema>

const wholeAmount = figureSchema.int()

const ADJUSTED = [
  z.object({
    kind: z.literal('track'),
    trackId: trackIdSchema,
    /** The player, team or army that has the track. */
    subjectId: idSchema,
    amount: figureSchema,
  }),
  z.object({ kind: z.literal('experience'), ...ofUnit, amount: wholeAmount }),
  z.object({
    kind: z.literal('strength'),
    ...ofUnit,
    amount: wholeAmount,
    measure: z.enum(['models', 'pf']),
    /** The supply paid, if the strength was bought. */
    cost: z.number().min(0).optional(),
  }),

  z.object({ kind: z.literal('territory'), territoryId: idSchema, ownerId: idSchema.nullable() }),
] as const

export const adjustedSchema = z.discriminatedUnion('kind', ADJUSTED)

/** A figure that the organizer changes by hand. It counts after the battles of its round. */
export const adjustmentSchema = z.object({
  id: idSchema,
  round: afterRound,
  reason: prose,
  change: adjustedSchema,
})
export type Adjustment = z.infer<typeof adjustmentSchema>
export type Adjusted<Kind> = Extract<Adjustment['change'], { kind: Kind }>

/** A player left an army after a round: for a new one, or to an heir. */
export const armyChangeSchema = z.object({
  playerId: idSchema,
  armyId: idSchema,
  lastRound: afterRound,
  /** The player who inherits the army and the leaving player's territories. */
  heirId: idSchema.optional(),
})
