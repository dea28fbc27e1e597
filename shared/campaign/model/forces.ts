/** What is stored of the forces on the map. Where each one stands is derived from it. */
import { z } from 'zod'
import { LIMITS } from '../../core/limits'
import { memoized } from '../../core/memo'
import { storedName } from '../../core/names'
import { afterRound, idSchema } from './ids'
import { paceSchema } from './map-options'

/** What the organizer has done to a force after a round. The first change raises it. */
const forceChangeSchema = z.object({
  round: afterRound,
  ownerId: idSchema.optional(),
  /** With null, it is taken off the map. */
  regionId: idSchema.nullable().optional(),
  /** With null, it has the round's budget. */
  budget: z.int().min(0).max(LIMITS.score).nullable().optional(),
  /** The units of its owner's army that march with it. With none, it is just a budget. */
  unitIds: z.array(idSchema).max(LIMITS.unitsPerRoster).optional(),
  pace: paceSchema.nullable().optional(),
  disbanded: z.boolean().optional(),
})
export type ForceChange = z.infer<typeof forceChangeSchema>

export const forceSchema = z.object({
  id: idSchema,
  name: storedName,
  changes: z.array(forceChangeSchema).min(1),
})
export type Force = z.infer<typeof forceSchema>

export const forceTermsSchema = forceChangeSchema.omit({ round: true, disbanded: true })

const pathSchema = z.array(idSchema).max(LIMITS.marchSteps)

/** A force with no order holds. */
export const orderSchema = z.object({
  /** The regions to enter, one after another. */
  path: pathSchema,
  actionId: idSchema.optional(),
  /** The organizer allows it, whatever the rules say. */
  forced: z.boolean().optional(),
})
export type Order = z.infer<typeof orderSchema>

/** Why a march ended before its path did. */
const HALTS = ['roll', 'enemy', 'illegal'] as const

export const dieSchema = z.int().min(1).max(6)

const marchRollSchema = z.object({
  /** The step that it was rolled for, from 1; with 0, it was for marching after an action. */
  step: z.int().min(0),
  needs: dieSchema,
  die: dieSchema,
})
export type MarchRoll = z.infer<typeof marchRollSchema>

const marchSchema = z.object({
  forceId: idSchema,
  order: orderSchema,
  fromId: idSchema,
  /** The regions that it did enter. */
  path: pathSchema,
  rolls: z.array(marchRollSchema),
  halt: z.enum(HALTS).optional(),
})
export type March = z.infer<typeof marchSchema>

/** A round's resolved orders. They are facts, which the correction of an earlier battle leaves alone. */
export const turnSchema = z.object({
  marches: z.array(marchSchema),
  /** The player who took each region by entering it. */
  captures: z.record(idSchema, idSchema),
  /** Each player's team in that turn, so that a later alliance moves no old retreat. */
  teams: z.record(idSchema, idSchema).optional(),
})
export type Turn = z.infer<typeof turnSchema>

const NO_FORCES: Force[] = []

/** Every force that was ever raised, the disbanded included. */
export function everyForce({ forces = NO_FORCES }: { forces?: Force[] }): Force[] {
  return forces
}

export const forcesById = memoized((forces: Force[]) => new Map(forces.map((it) => [it.id, it])))

export function forceName(campaign: { forces?: Force[] }, id: string): string {
  return forcesById(everyForce(campaign)).get(id)?.name ?? ''
}

export function sideIdIn(turn: Turn | undefined, playerId: string): string {
  return turn?.teams?.[playerId] ?? playerId
}
