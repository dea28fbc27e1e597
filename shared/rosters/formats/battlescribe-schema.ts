import { z } from 'zod'
import { listOf, looseFlag, looseNumber, looseText } from './lenient'

const costSchema = z.object({ name: looseText, value: looseNumber })
export type Cost = z.output<typeof costSchema>

const profileSchema = z.object({
  name: looseText,
  typeName: looseText,
  characteristics: listOf(z.object({ name: looseText, $text: looseText, value: looseText })),
})

const selectionFields = z.object({
  id: looseText,
  name: looseText,
  customName: looseText,
  type: looseText,
  number: looseNumber,
  costs: listOf(costSchema),
  categories: listOf(z.object({ name: looseText, primary: looseFlag })),
  rules: listOf(z.object({ name: looseText })),
  profiles: listOf(profileSchema),
})

export interface Selection extends z.output<typeof selectionFields> {
  selections: Selection[]
}

const selectionSchema: z.ZodType<Selection> = selectionFields.extend({
  selections: listOf(z.lazy(() => selectionSchema)),
})

export interface Force {
  catalogueName: string | undefined
  selections: Selection[]
  forces: Force[]
}

const forceSchema: z.ZodType<Force> = z.object({
  catalogueName: looseText,
  selections: listOf(selectionSchema),
  forces: listOf(z.lazy(() => forceSchema)),
})

/** The tree of a roster, as New Recruit writes it in JSON and as `.ros` XML is turned into. */
export const battleScribeSchema = z.object({
  roster: z.object({
    name: looseText,
    gameSystemName: looseText,
    costs: listOf(costSchema),
    costLimits: listOf(costSchema),
    forces: listOf(forceSchema),
  }),
})
