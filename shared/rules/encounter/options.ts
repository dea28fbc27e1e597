import { z } from 'zod'
import { fields, type ValuesOf } from '../definition'
import { TERRAIN_METHODS } from './procedures'

export const ENDINGS = ['rout', 'turns', 'clock'] as const
export type Ending = (typeof ENDINGS)[number]

/** The terrain and the ending are what the sheet prints and the desk offers first. */
export const ENCOUNTER_OPTIONS = fields(
  {
    encounterBudgetRoll: z.boolean(),
    encounterTerrain: z.enum(TERRAIN_METHODS),
    encounterEnding: z.enum(ENDINGS),
    encounterTurns: z.int().min(1).max(100),
  },
  {
    encounterBudgetRoll: false,
    encounterTerrain: 'mutual',
    encounterEnding: 'clock',
    encounterTurns: 6,
  },
)
export type EncounterOptions = ValuesOf<typeof ENCOUNTER_OPTIONS>
