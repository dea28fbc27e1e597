import { z } from 'zod'
import { LANGUAGE_CODE } from '../../core/language'
import { typedName } from '../../core/names'
import type { Game } from '../../rosters/games'
import { inInches } from '../../rules/custom-scenario'
import { ORDINARY, type StoredScenario } from '../model/custom-scenarios'
import { campaignSchema } from '../model/schema'
import { defaultSettings, plainSettingsSchema, type Settings } from '../model/settings'
import { OUR_SCENARIOS } from '../scenarios/our-scenarios'
import { presetSchema } from './preset'
import { PRESET_NAMES } from './shipped'

export const USUAL_ROUNDS = 5

/** What is asked for a new campaign. */
export const newCampaignSchema = z.object({
  name: typedName,
  game: campaignSchema.shape.game,
  /** A shipped preset by its name, or a club's own. */
  preset: z.union([z.enum(PRESET_NAMES), presetSchema]).optional(),
  /** The language in which the first teams are named. */
  language: z.string().regex(LANGUAGE_CODE).optional(),
  plannedRounds: campaignSchema.shape.plannedRounds.optional(),
  settings: plainSettingsSchema.optional(),
})
export type NewCampaign = z.input<typeof newCampaignSchema>

/** The settings of a new campaign, before its preset. Unlike the defaults, these may change. */
export function startingSettings(game: Game): Settings {
  return { ...defaultSettings(game), scenario: ORDINARY, scaleEveryScenario: true }
}

/** Our scenarios, in the unit that the game measures in. */
export function ourScenariosFor(game: Game): StoredScenario[] {
  return measuresInInches(game) ? OUR_SCENARIOS.map(inInches) : OUR_SCENARIOS
}

export function measuresInInches(game: Game): boolean {
  return game === 'old-world' || game === 'legion'
}
