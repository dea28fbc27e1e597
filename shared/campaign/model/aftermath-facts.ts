/** What is stored of the aftermath. Strength, experience and supply are derived from it. */
import { z } from 'zod'
import { LIMITS } from '../../core/limits'
import { prose, wordedName } from '../../core/wording'
import { actionSchema } from './actions'
import { tableIdSchema } from './club-rules'
import { markSchema, rowOutcomeSchema } from './dice-tables'
import { dieSchema } from './forces'
import { afterRound, idSchema } from './ids'
import { figureSchema, trackIdSchema } from './tracks'

const strength = z.int().min(0).max(LIMITS.modelsPerUnit)

/** How one unit came out of one battle, in the battle's measure. */
export const fateSchema = z.object({
  started: strength,
  lost: strength,
  /** The organizer typed a loss other than the desk's, which the desk then leaves alone. */
  corrected: z.boolean().optional(),
  feats: z.int().min(0).max(100).optional(),
  fled: z.boolean().optional(),
  /** The unit that its side has singled out. */
  best: z.boolean().optional(),
  /** The recovery dice, where a die is rolled for each loss. */
  dice: z.array(dieSchema).max(LIMITS.dicePerPool).optional(),
})
export type Fate = z.infer<typeof fateSchema>

const ofUnit = { armyId: idSchema, unitId: idSchema }
const ofUnitOrArmy = { armyId: idSchema, unitId: idSchema.optional() }

/** An army rolls and acts for itself, or for a unit, a force or a region. A force names its region too. */
export const subjectSchema = z.object({
  ...ofUnitOrArmy,
  forceId: idSchema.optional(),
  regionId: idSchema.optional(),
})

/**
 * The army's game after which a fact was entered, or null before its first of the round. The fact
 * counts before that army's next game. Otherwise, and without this field, it counts at the round's end.
 */
export const anchorSchema = idSchema.nullable().optional()

/** A roll on a table. It keeps a copy of its row, so that editing the table changes no unit. */
export const tableRollSchema = z.object({
  id: idSchema,
  round: afterRound,
  after: anchorSchema,
  ...subjectSchema.shape,
  table: tableIdSchema,
  /** Empty for a row that was picked, or for a total given without its dice. */
  dice: z.array(z.int().min(1)),
  total: z.int().optional(),
  /** What the table's track added. If a correction changes that, the row is looked up again. */
  plus: z.number().optional(),
  /** The round whose version of the table was used, if not the roll's own. */
  tableRound: z.int().min(1).optional(),
  /** No rule asked for it. */
  atWill: z.boolean().optional(),
  mark: markSchema,
  /** Without it, the row leaves its mark and does nothing else. */
  row: rowOutcomeSchema.optional(),
  /** The roll is kept but has no effect, as when the unit was healed or brought back to life. */
  lifted: z.boolean().optional(),
})
export type TableRoll = z.infer<typeof tableRollSchema>

const wholeAmount = figureSchema.int()

const ADJUSTED = [
  z.object({
    kind: z.literal('track'),
    trackId: trackIdSchema,
    /** The player, team, army, unit, force or region that has the track. A unit also names its army. */
    subjectId: idSchema,
    armyId: idSchema.optional(),
    amount: figureSchema,
  }),
  z.object({
    kind: z.literal('mark'),
    ...ofUnitOrArmy,
    mark: markSchema,
    /** The table whose marks it counts among. */
    table: tableIdSchema.optional(),
  }),
  z.object({
    kind: z.literal('unmark'),
    ...ofUnitOrArmy,
    markId: z.string().max(500),
    name: wordedName,
    /** It answers a choice that was owed, and does nothing if a correction takes that choice away. */
    chosen: z.boolean().optional(),
  }),
  /** It keeps a copy of its action, so that a new price changes no past purchase. */
  z.object({ kind: z.literal('action'), ...subjectSchema.shape, action: actionSchema }),
  z.object({
    kind: z.literal('strength'),
    ...ofUnit,
    amount: wholeAmount,
    measure: z.enum(['models', 'pf']),
    /** The supply paid, if the strength was bought. */
    cost: z.number().min(0).optional(),
  }),
  /** A mark that is typed on a force or a region, or taken off it. */
  z.object({
    kind: z.literal('mapMark'),
    subjectId: idSchema,
    name: wordedName,
    removed: z.boolean().optional(),
  }),
  z.object({ kind: z.literal('territory'), territoryId: idSchema, ownerId: idSchema.nullable() }),
] as const

export const adjustedSchema = z.discriminatedUnion('kind', ADJUSTED)

/** A figure that the organizer changes by hand. It counts after the battles of its round. */
export const adjustmentSchema = z.object({
  id: idSchema,
  round: afterRound,
  after: anchorSchema,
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
