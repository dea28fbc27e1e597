import { z } from 'zod'
import { fields, type ValuesOf } from '../definition'
import { DEFAULT_TABLES, moraleTablesSchema } from './tables'

export const MORALE_OPTIONS = fields(
  {
    moralePointsPerTest: z.int().min(1).max(10),
    moraleRoutIsFinal: z.boolean(),
    /** A unit that holds outside a melee is disordered until the end of the turn. */
    moraleDisorderLasts: z.boolean(),
    moraleTables: moraleTablesSchema,
  },
  {
    moralePointsPerTest: 1,
    moraleRoutIsFinal: false,
    moraleDisorderLasts: false,
    moraleTables: DEFAULT_TABLES,
  },
)
export type MoraleOptions = ValuesOf<typeof MORALE_OPTIONS>
