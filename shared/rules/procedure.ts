import { z } from 'zod'
import type { Message } from '../core/message'
import type { Result } from '../core/result'
import { faultless, validate } from '../core/validate'
import { withinLimits } from '../dice/resolve'
import type { Roll } from '../dice/roll'

/** A rule as `bivouac rules` offers it: from an input in JSON to its roll. */
export interface Procedure {
  fields: string[]
  prepare(input: unknown): Result<Roll<unknown>>
}

export const flag = z.boolean().default(false)
export const count = z.int().min(0).max(1_000_000).default(0)

/** An unknown field is refused: most often it is a misspelt one, which would silently count as 0. */
export function defineProcedure<Shape extends z.ZodRawShape>(
  shape: Shape,
  roll: (input: z.output<z.ZodObject<Shape, z.core.$strict>>) => Roll<unknown>,
  faultOf?: (input: z.output<z.ZodObject<Shape, z.core.$strict>>) => Message | undefined,
): Procedure {
  const schema = faultless(z.strictObject(shape), (input) => faultOf?.(input))
  return {
    fields: Object.keys(shape),
    prepare(input) {
      const parsed = validate(schema, input)
      return parsed.ok ? withinLimits(roll(parsed.value)) : parsed
    },
  }
}
