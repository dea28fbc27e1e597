/** An action is something that a player chooses to do, for a unit, their army, a force or a region. */

import { z } from 'zod'
import { withoutUndefined } from '../../core/json'
import { say, type Message } from '../../core/message'
import { faultAt, faultless } from '../../core/validate'
import { wordedName, wordedProse } from '../../core/wording'
import {
  conditionsSchema,
  effectSchema,
  effectsSchema,
  ruleFault,
  type RuleEffect,
  type RuleLike,
} from './club-rules'
import { TABLE_HOLDERS } from './dice-tables'
import { idSchema } from './ids'
import { figureSchema, trackIdSchema } from './tracks'

/** `amount`, and `plus` more for each of what `per` counts, up to `most` in all. */
const costSchema = effectSchema
  .pick({ per: true, of: true, mark: true, each: true, most: true })
  .extend({ track: trackIdSchema, amount: figureSchema.min(0), plus: figureSchema.optional() })
export type Cost = z.infer<typeof costSchema>

export const draftActionSchema = z.strictObject({
  name: wordedName,
  text: wordedProse.optional(),
  of: z.enum(TABLE_HOLDERS),
  if: conditionsSchema.optional(),
  unless: conditionsSchema.optional(),
  cost: costSchema.optional(),
  then: effectsSchema,
  /** A force that takes it may also march, on this or more of a D6. Otherwise it takes the whole turn. */
  marchOn: z.int().min(1).max(6).optional(),
})
export type ClubAction = z.infer<typeof draftActionSchema>

export const actionSchema = faultless(draftActionSchema, actionFault)
export const storedActionSchema = faultless(draftActionSchema.extend({ id: idSchema }), actionFault)
export type StoredAction = z.infer<typeof storedActionSchema>

function actionFault(action: ClubAction): Message | undefined {
  const context = `${action.of}Deed` as const
  if (action.marchOn && action.of !== 'force') return say('rule.fault.marchOn')
  const cost = action.cost && ruleFault({ then: [growthOf(action.cost)] }, context)
  return ruleFault(action, context) ?? (cost && faultAt(['cost'], cost))
}

/** The part of a cost that grows, as an effect. */
export function growthOf({ track, plus = 1, per, of, mark, each }: Cost): RuleEffect {
  return withoutUndefined({ add: per ? plus : 0, to: track, per, of, mark, each })
}

export function partsOfAction(action: ClubAction): RuleLike[] {
  return [action, ...(action.cost ? [{ then: [growthOf(action.cost)] }] : [])]
}

export function withoutId(action: StoredAction): ClubAction {
  return z.object(draftActionSchema.shape).parse(action)
}
