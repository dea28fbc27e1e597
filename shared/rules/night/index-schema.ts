import { z } from 'zod'
import type { Language } from '../../core/language'
import { LIMITS } from '../../core/limits'
import { storedName } from '../../core/names'
import { textIn } from '../../core/wording'

export const VISIONS = ['classic', 'night'] as const
export type Vision = (typeof VISIONS)[number]

/** The index gives each name in English and French, as the list builders do. */
export const INDEX_LANGUAGES = ['en', 'fr'] as const

export function indexName({ en, fr }: { en: string; fr: string }, language: Language): string {
  return textIn(language, { en, fr })
}

/** A unit, mount or upgrade, by its two names. `through` is the mount or crew that makes it so. */
const lineSchema = z.object({ en: storedName, fr: storedName, through: storedName.optional() })
export type IndexLine = z.infer<typeof lineSchema>

const lines = z.array(lineSchema).max(LIMITS.indexLines)
const names = z.array(storedName).max(LIMITS.indexLines)

const storedFactionSchema = z.object({
  /** Old World Builder's id, for the factions that it has. */
  id: storedName,
  en: storedName,
  fr: storedName,
  default: z.enum(VISIONS),
  /** Not in the author's index. */
  ours: z.boolean().optional(),
  /** Its sub-lists, and any other name under which lists give it. */
  subLists: names,
  /** These have the other vision. */
  exceptions: lines,
  luminescent: lines,
  /** Names that resemble an exception, and that the organizer said are not one. */
  dismissed: names,
})
export type FactionVision = z.infer<typeof storedFactionSchema>
export type VisionIndex = FactionVision[]

/** As a campaign holds it, with every field present. */
export const storedIndexSchema = z.array(storedFactionSchema).max(LIMITS.indexLines)

/** As a person may write it, leaving out what is empty. */
export const factionVisionSchema = storedFactionSchema.extend({
  ours: z.coerce.boolean().optional(),
  subLists: names.default([]),
  exceptions: lines.default([]),
  luminescent: lines.default([]),
  dismissed: names.default([]),
})

export const visionIndexSchema = z.array(factionVisionSchema).max(LIMITS.indexLines)
