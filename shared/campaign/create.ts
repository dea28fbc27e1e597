import { z } from 'zod'
import { typedName } from '../core/names'
import { ok, type Result } from '../core/result'
import { validate } from '../core/validate'
import { DEFAULT_VISION_INDEX } from '../rules/night/default-index'
import { USUAL_RULE_SETS } from './rule-sets-in-use'
import { campaignSchema, FORMAT, FORMAT_VERSION, type Campaign } from './schema'
import { defaultSettings, settingsSchema } from './settings'

export const DEFAULT_ROUNDS = 5

export const newCampaignSchema = z.object({
  name: typedName,
  game: campaignSchema.shape.game,
  plannedRounds: campaignSchema.shape.plannedRounds.optional(),
  settings: settingsSchema.partial().optional(),
})
export type NewCampaign = z.input<typeof newCampaignSchema>

export function createCampaign(choices: NewCampaign, seed: number): Result<Campaign> {
  const parsed = validate(newCampaignSchema, choices)
  if (!parsed.ok) return parsed
  const { name, game, plannedRounds = DEFAULT_ROUNDS, settings } = parsed.value
  return ok({
    format: FORMAT,
    version: FORMAT_VERSION,
    name,
    game,
    seed,
    plannedRounds,
    lastId: 0,
    // Written out in full, so that a release with other defaults changes no campaign.
    settings: [{ fromRound: 1, values: { ...defaultSettings(game), ...settings } }],
    ruleSets: [...USUAL_RULE_SETS[game]],
    teams: [],
    players: [],
    armies: {},
    rounds: [],
    quickBattles: [],
    sketchedApproach: [],
    visionIndex: structuredClone(DEFAULT_VISION_INDEX),
  })
}
