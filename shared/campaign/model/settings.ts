import { z } from 'zod'
import {
  CONDITION_RULE_SETS,
  CONDITIONS,
  RULE_DEFAULTS,
  ruleOptionsSchema,
} from '../../battle/rule-sets'
import { DEFAULT_SCENARIO, type Condition } from '../../battle/rule-sets'
import { LIMITS } from '../../core/limits'
import { memoized } from '../../core/memo'
import { setOf } from '../../core/validate'
import type { Game } from '../../rosters/games'
import { AFTERMATH_DEFAULTS, aftermathOptionsSchema } from './aftermath-options'
import { scenarioIdSchema } from './custom-scenarios'

export const PAIRING_SYSTEMS = ['swiss', 'league', 'free'] as const
export type PairingSystem = (typeof PAIRING_SYSTEMS)[number]

export const TIE_BREAKS = ['opponents', 'difference', 'scored', 'headToHead', 'wins'] as const
export type TieBreak = (typeof TIE_BREAKS)[number]

/** How a battle comes by its scenario. */
export const WAYS = ['pick', 'draw', 'trailer', 'territory', 'story'] as const
export type Way = (typeof WAYS)[number]

const campaignPoints = z.number().min(-1000).max(1000)
export const budgetSchema = z.int().min(0).max(LIMITS.score)

export const settingsSchema = z.object({
  pairing: z.enum(PAIRING_SYSTEMS),
  scenarioWay: z.enum(WAYS),
  /** What a newly paired table plays, unless its way gives another. */
  scenario: scenarioIdSchema,
  /** Each scenario's weight in a random draw; 1 for any that is not listed. */
  scenarioWeights: z.record(scenarioIdSchema, z.int().min(0).max(100)),
  /** The conditions of a newly paired table. Only those whose rule sets are in use apply. */
  conditions: setOf(z.enum(CONDITIONS)),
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
  /** Players do not see each other's lists. */
  closedLists: z.boolean(),
  teamPoints: z.enum(['sum', 'mean']),
  /** A new player joins the smallest team. */
  balanceTeams: z.boolean(),
  territories: z.boolean(),
  /** How many territories win the campaign; 0 turns this ending off. */
  territoriesToWin: z.int().min(0).max(LIMITS.territories),
  ...aftermathOptionsSchema.shape,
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
  /** The changes of settings, in order of round. */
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

/** The conditions that a new campaign of this game uses. */
export function usualRuleSets(game: Game): typeof CONDITION_RULE_SETS {
  return CONDITION_RULE_SETS.filter(({ usualIn }) => usualIn?.game === game)
}

/** The defaults fill what a stored campaign leaves out, so they never change once released. */
export function defaultSettings(game: Game): Settings {
  return {
    pairing: 'swiss',
    scenarioWay: 'pick',
    scenario: DEFAULT_SCENARIO,
    scenarioWeights: {},
    conditions: usualRuleSets(game).flatMap(({ id, usualIn }) =>
      usualIn?.inEveryBattle ? id : [],
    ),
    budgetGrowth: 0,
    winPoints: 3,
    drawPoints: 1,
    lossPoints: 0,
    byePoints: 3,
    forfeitPoints: 0,
    crushingBonus: 0,
    tieBreaks: ['opponents', 'difference', 'scored'],
    bestGames: 0,
    closedLists: false,
    teamPoints: 'sum',
    balanceTeams: false,
    territories: false,
    territoriesToWin: 0,
    ...AFTERMATH_DEFAULTS,
    ...GAME_DEFAULTS[game],
    ...RULE_DEFAULTS,
  }
}

const settingsByRound = memoized<SettingsChange[], Settings[]>(() => [])

/** The settings in force in a round, so that a later house rule rewrites no history. */
export function settingsAt({ game, settings: changes }: Configured, round: number): Settings {
  return (settingsByRound(changes)[round] ??= changes
    .filter((change) => change.fromRound <= round)
    .reduce((settings, { values }) => ({ ...settings, ...values }), defaultSettings(game)))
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

export function usualConditions(
  campaign: Configured & { ruleSets: string[] },
  round: number,
): Condition[] {
  return settingsAt(campaign, round).conditions.filter((each) => campaign.ruleSets.includes(each))
}
