/** The settings of a campaign whose forces stand on its map. */
import { z } from 'zod'
import { LIMITS } from '../../core/limits'
import { wordedName } from '../../core/wording'
import {
  CROSSINGS,
  crossingSchema,
  regionValueSchema,
  type Crossing,
  type CrossingName,
} from './ground'

/** Which regions a force takes by entering them: none, those of nobody, or any with no enemy in them. */
const CAPTURES = ['never', 'free', 'undefended'] as const

export const paceSchema = z.int().min(0).max(1000)
const steps = z.int().min(0).max(LIMITS.marchSteps)

export const mapOptionsSchema = z.object({
  /** A round opens with secret orders, and its battles are where forces meet. */
  orders: z.boolean(),
  /** What a force may spend on a turn's march, unless it has a pace of its own. */
  pace: paceSchema,
  crossings: z.partialRecord(z.enum(CROSSINGS), crossingSchema),
  captures: z.enum(CAPTURES),
  /** Each side only sees the forces within `sight` steps of its own. */
  fog: z.boolean(),
  sight: steps,
  /** A force is supplied within `supplyRange` steps of a friendly region that has this mark. */
  depotMark: wordedName.nullable(),
  supplyRange: steps,
  /** A battle at these odds or worse may be settled without a game; with 0, none is. */
  walkoverOdds: z.number().min(0).max(100),
  /** How many forces each player is dealt with their starting place. */
  startingForces: z.int().min(0).max(20),
  /** The values of a player's regions are added to their points. */
  regionsScore: z.boolean(),
  regionValue: regionValueSchema,
  /** The value of a starting place; with 0, that of any other region. */
  homeValue: regionValueSchema,
  /** A region that has this mark counts for nothing. */
  barrenMark: wordedName.nullable(),
})
export type MapOptions = z.infer<typeof mapOptionsSchema>

export const MAP_DEFAULTS: MapOptions = {
  orders: false,
  pace: 1,
  crossings: {},
  captures: 'undefended',
  fog: false,
  sight: 1,
  depotMark: null,
  supplyRange: 3,
  walkoverOdds: 0,
  startingForces: 0,
  regionsScore: false,
  regionValue: 1,
  homeValue: 0,
  barrenMark: null,
}

const USUAL_CROSSINGS: Record<CrossingName, Crossing> = {
  plain: { cost: 1 },
  forest: { cost: 1 },
  hills: { cost: 1 },
  mountain: { cost: 1, needs: 3 },
  swamp: { cost: 1, needs: 3 },
  river: { cost: 0, needs: 3 },
  road: { cost: 1 },
  pass: { cost: 1 },
  seaLane: { cost: 1 },
}

export function crossingNamed({ crossings }: MapOptions, name: CrossingName): Crossing {
  return crossings[name] ?? USUAL_CROSSINGS[name]
}
