import { z } from 'zod'
import { DEFAULT_TABLES, moraleTablesSchema } from './tables'

export const moraleOptionsSchema = z.object({
  moralePointsPerTest: z.int().min(1).max(10),
  moraleRoutIsFinal: z.boolean(),
  moraleTables: moraleTablesSchema,
})
export type MoraleOptions = z.infer<typeof moraleOptionsSchema>

export const MORALE_DEFAULTS: MoraleOptions = {
  moralePointsPerTest: 1,
  moraleRoutIsFinal: false,
  moraleTables: DEFAULT_TABLES,
}
