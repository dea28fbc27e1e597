import { z } from 'zod'
import { LANGUAGES } from '../core/language'

export const PAPERS = ['a4', 'letter'] as const
export type Paper = (typeof PAPERS)[number]

/** A round's pack, or the vision index: for this campaign's factions, or whole. */
export const CONTENTS = ['round', 'visionInUse', 'visionWhole'] as const
export type Content = (typeof CONTENTS)[number]

export const packOptionsSchema = z.object({
  content: z.enum(CONTENTS),
  round: z.int(),
  paper: z.enum(PAPERS),
  language: z.enum(LANGUAGES),
})
export type PackOptions = z.infer<typeof packOptionsSchema>

export function usualPaper(locale: string): Paper {
  return /[-_](US|CA)\b/.test(locale) ? 'letter' : 'a4'
}
