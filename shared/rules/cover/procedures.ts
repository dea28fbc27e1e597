import { z } from 'zod'
import { LIMITS } from '../../core/limits'
import { say } from '../../core/message'
import { faultless } from '../../core/validate'
import { certain } from '../../dice/roll'
import { modelSchema, USUAL_BASE_MM } from '../../table/board'
import { outlineSchema } from '../../table/outline'
import { COVERS } from '../../table/pieces'
import { defineProcedure, flag } from '../procedure'
import { ruleOn } from './attack'
import { questionsAsked } from './questions'

const area = z.strictObject({
  outline: outlineSchema,
  tall: flag,
  difficult: flag,
  cover: z.enum(COVERS).default('light'),
})

const model = z.strictObject({
  ...modelSchema.shape,
  base: modelSchema.shape.base.default(USUAL_BASE_MM),
  wounds: modelSchema.shape.wounds.default(1),
})

const unit = faultless(z.array(model).max(LIMITS.modelsOnBoard), (models) =>
  models.length === 0 ? say('board.fault.emptyUnit') : undefined,
)

/** The pieces are counted before they are read, since checking an outline takes time. */
const terrain = z.array(z.unknown()).max(LIMITS.pieces).pipe(z.array(area)).default([])

export const COVER_PROCEDURES = {
  'cover.attack': defineProcedure({ terrain, attackers: unit, defenders: unit }, (attack) => {
    const { answers, ...ruling } = ruleOn(attack)
    const { possible, shooters, visible, cover, maxWounds } = ruling
    const questions = questionsAsked(answers).map((id) => ({ question: id, answer: answers[id] }))
    const verdict = { possible, shooters, visible, protected: ruling.protected, cover, maxWounds }
    return certain({ ...verdict, questions })
  }),
}
