/** What the organizer has said of the map's terrain, borders and values, and what crossing them takes. */
import { z } from 'zod'
import { afterRound, idSchema } from './ids'

export const TERRAINS = ['plain', 'forest', 'hills', 'mountain', 'swamp', 'sea'] as const
export type Terrain = (typeof TERRAINS)[number]

export const BORDERS = ['open', 'road', 'river', 'pass', 'seaLane', 'closed'] as const
export type Border = (typeof BORDERS)[number]

/** Nothing enters the sea but by a lane, and nothing crosses a closed border, so neither has a price. */
export const CROSSINGS = [
  'plain',
  'forest',
  'hills',
  'mountain',
  'swamp',
  'river',
  'road',
  'pass',
  'seaLane',
] as const
export type CrossingName = (typeof CROSSINGS)[number]

export const crossingSchema = z.strictObject({
  /** What a step takes from a force's pace. */
  cost: z.int().min(0).max(1000),
  /** The step is only made on this or more of a D6. */
  needs: z.int().min(2).max(6).optional(),
})
export type Crossing = z.infer<typeof crossingSchema>

export const regionValueSchema = z.number().min(0).max(1000)

/** The changes made after a round. Whatever none of them names is as the drawing proposes. */
export const groundChangeSchema = z.object({
  round: afterRound,
  terrain: z.record(idSchema, z.enum(TERRAINS)),
  values: z.record(idSchema, regionValueSchema),
  /** By `borderKey`. A border between regions that do not touch links them. */
  borders: z.record(z.string().regex(/^[a-z]+-\d+\/[a-z]+-\d+$/), z.enum(BORDERS)),
})
export type GroundChange = z.infer<typeof groundChangeSchema>

export function borderKey(firstId: string, secondId: string): string {
  return firstId < secondId ? `${firstId}/${secondId}` : `${secondId}/${firstId}`
}
