/** Lists and units as a command takes them. The file sets no such limits, so older ones still open. */
import { z } from 'zod'
import { LIMITS } from '../../core/limits'
import { say } from '../../core/message'
import { faultless } from '../../core/validate'
import { armyListSchema, listedUnitSchema } from '../../rosters/roster'
import { figureSchema } from '../model/tracks'

/** Limits all the text of a value together, since a builder's options can be many or long. */
export function withinLength<Schema extends z.ZodType>(schema: Schema, limit: number): Schema {
  return faultless(schema, (value) =>
    JSON.stringify(value).length > limit ? say('input.tooLong', { limit }) : undefined,
  )
}

/** With no limit, the costs of a roster could add up to infinity, which JSON cannot hold. */
const unitSchema = listedUnitSchema.extend({
  points: figureSchema.nullable(),
})

export const unitInputSchema = withinLength(unitSchema.omit({ chain: true }), LIMITS.unitLength)

export const listInputSchema = withinLength(
  armyListSchema.extend({
    units: z.array(withinLength(unitSchema, LIMITS.unitLength)).max(LIMITS.unitsPerRoster),
  }),
  LIMITS.listLength,
)
