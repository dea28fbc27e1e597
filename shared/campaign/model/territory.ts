import { z } from 'zod'
import { CONDITIONS } from '../../battle/rule-sets'
import { LIMITS } from '../../core/limits'
import { say } from '../../core/message'
import { faultless, setOf } from '../../core/validate'
import { wordedName, wordedProse } from '../../core/wording'
import { scenarioIdSchema } from './custom-scenarios'
import { idSchema } from './ids'

const incomeSchema = z.int().min(0).max(LIMITS.score)
const share = z.number().min(0).max(1)

/** A territory's owner is not stored: battles and grants decide it. */
export const territorySchema = z.object({
  id: idSchema,
  name: wordedName,
  /** The supply that the territory pays its owner each round. */
  income: incomeSchema,
  /** The changes to that income, in order of round. */
  laterIncomes: z.array(z.object({ fromRound: z.int().min(2), income: incomeSchema })).optional(),
  bonus: wordedProse,
  /** The scenario of a battle for this territory, where the stake chooses the scenario. */
  scenario: scenarioIdSchema.optional(),
  conditions: setOf(z.enum(CONDITIONS)).optional(),
  /** Its site on the map, as shares of the width and height. */
  at: z.tuple([share, share]).optional(),
  /** Its place on a grid, counted along the rows from 0. */
  cell: z.int().min(0).optional(),
  /** The territory was removed, but is kept because it was fought over or held. */
  retired: z.boolean().optional(),
  /** The last round in which a retired territory was in play. */
  lastRound: z.int().min(0).optional(),
})
export type Territory = z.infer<typeof territorySchema>

export const GRID_SHAPES = ['hex', 'square'] as const
const gridSide = z.int().min(2).max(LIMITS.gridSide)

export const gridSchema = faultless(
  z.strictObject({ shape: z.enum(GRID_SHAPES), columns: gridSide, rows: gridSide }),
  ({ columns, rows }) =>
    columns * rows > LIMITS.cells ? say('map.tooManyCells', { limit: LIMITS.cells }) : undefined,
)
export type Grid = z.infer<typeof gridSchema>

export const mapPlanSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('generated'), seed: z.int(), grid: gridSchema.optional() }),
  z.object({
    kind: z.literal('picture'),
    pictureId: idSchema,
    width: z.int().min(1),
    height: z.int().min(1),
    grid: gridSchema.optional(),
    /** Each pin has a region drawn around it. */
    outlined: z.boolean().optional(),
  }),
])
export type MapPlan = z.infer<typeof mapPlanSchema>

export function incomeAt({ income, laterIncomes = [] }: Territory, round: number): number {
  return laterIncomes.findLast(({ fromRound }) => fromRound <= round)?.income ?? income
}
