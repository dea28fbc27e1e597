import { z } from 'zod'
import { RULE_DEFAULTS, ruleOptionsSchema } from '../battle/rule-sets'
import { LIMITS } from '../core/limits'
import { SCENARIO_IDS } from './scenarios/scenarios'

export const GAMES = [
  'old-world',
  'legion',
  'warmaster',
  'confrontation',
  'napoleonic',
  'other',
] as const
export type Game = (typeof GAMES)[number]

export const PAIRING_SYSTEMS = ['swiss', 'league'] as const
export type PairingSystem = (typeof PAIRING_SYSTEMS)[number]

export const TIE_BREAKS = ['opponents', 'difference', 'scored', 'headToHead', 'wins'] as const
export type TieBreak = (typeof TIE_BREAKS)[number]

const campaignPoints = z.number().min(-1000).max(1000)
export const budgetSchema = z.int().min(0).max(LIMITS.score)

export const settingsSchema = z.object({
  pairing: z.enum(PAIRING_SYSTEMS),
  /** What a newly paired table plays. */
  scenario: z.enum(SCENARIO_IDS),
  budget: budgetSchema,
  budgetGrowth: budgetSchema,
  winPoints: campaignPoints,
  drawPoints: campaignPoints,
  lossPoints: campaignPoints,
  byePoints: campaignPoints,
  forfeitPoints: campaignPoints,
  crushingBonus: campaignPoints,
  /** The least lead that wins; with 0, any lead does. */
  marginToWin: z.number().min(0).max(LIMITS.score),
  tieBreaks: z.array(z.enum(TIE_BREAKS)).max(TIE_BREAKS.length),
  /** How many of a player's best rounds count; with 0, all do. */
  bestGames: z.int().min(0).max(LIMITS.rounds),
  ...ruleOptionsSchema.shape,
})
export type Settings = z.infer<typeof settingsSchema>

export const settingsChangeSchema = z.object({
  fromRound: z.int().min(1).max(LIMITS.rounds),
  values: settingsSchema.partial(),
})
export type SettingsChange = z.infer<typeof settingsChangeSchema>

interface Configured {
  game: Game
  /** In order of round. */
  settings: SettingsChange[]
}

const GAME_DEFAULTS: Record<Game, Pick<Settings, 'budget' | 'marginToWin'>> = {
  'old-world': { budget: 2000, marginToWin: 100 },
  legion: { budget: 1000, marginToWin: 0 },
  warmaster: { budget: 2000, marginToWin: 0 },
  confrontation: { budget: 2000, marginToWin: 0 },
  napoleonic: { budget: 1500, marginToWin: 0 },
  other: { budget: 1000, marginToWin: 0 },
}

export function defaultSettings(game: Game): Settings {
  return {
    pairing: 'swiss',
    scenario: 'encounter',
    budgetGrowth: 0,
    winPoints: 3,
    drawPoints: 1,
    lossPoints: 0,
    byePoints: 3,
    forfeitPoints: 0,
    crushingBonus: 0,
    tieBreaks: ['opponents', 'difference', 'scored'],
    bestGames: 0,
    ...GAME_DEFAULTS[game],
    ...RULE_DEFAULTS,
  }
}

/** The settings in force in a round, so that a later house rule rewrites no history. */
export function settingsAt(campaign: Configured, round: number): Settings {
  return campaign.settings
    .filter((change) => change.fromRound <= round)
    .reduce((settings, { values }) => ({ ...settings, ...values }), defaultSettings(campaign.game))
}

/** The budget that the settings give a round: the last one set, grown since. */
export function plannedBudget(campaign: Configured, round: number): number {
  const { budget, budgetGrowth } = settingsAt(campaign, round)
  const setHere = campaign.settings.some(
    (change) => change.fromRound === round && change.values.budget !== undefined,
  )
  if (round <= 1 || setHere) return budget
  return Math.min(plannedBudget(campaign, round - 1) + budgetGrowth, LIMITS.score)
}
