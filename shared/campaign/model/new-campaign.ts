import { z } from 'zod'
import { LANGUAGE_CODE } from '../../core/language'
import { typedName } from '../../core/names'
import { PRESETS } from './presets'
import { campaignSchema } from './schema'
import { settingsSchema } from './settings'

/** What is asked for a new campaign. */
export const newCampaignSchema = z.object({
  name: typedName,
  game: campaignSchema.shape.game,
  preset: z.enum(PRESETS).optional(),
  /** The language in which the first teams are named. */
  language: z.string().regex(LANGUAGE_CODE).optional(),
  plannedRounds: campaignSchema.shape.plannedRounds.optional(),
  settings: settingsSchema.partial().optional(),
})
export type NewCampaign = z.input<typeof newCampaignSchema>
