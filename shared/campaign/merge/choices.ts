/** What the organizer decides in a merge. */
import { z } from 'zod'

export const MERGE_SIDES = ['ours', 'theirs'] as const
const pickSchema = z.enum([...MERGE_SIDES, 'both'])
export type MergePick = z.infer<typeof pickSchema>

export const mergeChoicesSchema = z.object({
  /** By the conflict's key. */
  picks: z.record(z.string(), pickSchema),
  /** The pick for any other conflict. */
  prefer: z.enum(MERGE_SIDES).optional(),
  /** The names of the players whom both copies added, and who are one person. */
  joins: z.union([z.array(z.string()), z.literal('all')]),
})
export type MergeChoices = z.infer<typeof mergeChoicesSchema>

export const NO_CHOICES: MergeChoices = { picks: {}, joins: [] }
