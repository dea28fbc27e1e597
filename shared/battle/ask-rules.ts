/** A question put to one procedure, outside any battle. */
import { z } from 'zod'
import { ok, refuse, type Result } from '../core/result'
import { fractionText, oddsOf } from '../dice/odds'
import { seededRandom } from '../dice/random'
import { resolve, rollWith, type Resolved } from '../dice/resolve'
import type { Procedure } from '../rules/procedure'
import { PROCEDURES } from './referees'

export const questionSchema = z.object({
  procedure: z.string(),
  input: z.unknown().optional(),
  dice: z.array(z.number()).optional(),
  seed: z.int().optional(),
  odds: z.boolean().optional(),
})
export type Question = z.infer<typeof questionSchema>

export type Answer = Resolved<unknown> | { odds: { outcome: unknown; p: string }[] }

/** Gives the odds if asked; else uses the dice; else rolls from the seed; else expects no dice. */
export function askRules({ procedure, input = {}, dice, seed, odds }: Question): Result<Answer> {
  const known = new Map<string, Procedure>(Object.entries(PROCEDURES)).get(procedure)
  if (!known) return refuse('dice.unknownProcedure', { procedure })
  const roll = known.prepare(input)
  if (!roll.ok) return roll
  if (odds) {
    return ok({
      odds: oddsOf(roll.value).map(({ outcome, p }) => ({ outcome, p: fractionText(p) })),
    })
  }
  if (!dice && seed !== undefined) return ok(rollWith(roll.value, seededRandom(seed)))
  return resolve(roll.value, dice ?? [])
}
