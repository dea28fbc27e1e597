import { z } from 'zod'
import {
  CONDITION_RULE_SETS,
  CONDITIONS,
  DEFAULT_SCENARIO,
  RULE_DEFAULTS,
  ruleOptionsSchema,
  type Condition,
} from '../../battle/rule-sets'
import { LIMITS } from '../../core/limits'
import { memoized } from '../../core/memo'
import { setOf } from '../../core/validate'
import type { Game } from '../../rosters/games'
import { AFTERMATH_DEFAULTS, aftermathOptionsSchema } from './aftermath-options'
import { clubRuleSchema, tableIdSchema, tablesNamedBy, type ClubRule } from './club-rules'
import { scenarioIdSchema } from './custom-scenarios'
import { READY_MADE_TABLES } from './default-tables'
import { diceTableSchema, type DiceTable } from './dice-tables'
import { idSchema } from './ids'
import { MAP_DEFAULTS, mapOptionsSchema } from './map-options'
import { campaignPoints, scaleSchema } from './scale'
import { EXPERIENCE, trackIdSchema, trackTermsSchema, type TrackTerms } from './tracks'

export const PAIRING_SYSTEMS = ['swiss', 'league', 'teams', 'free'] as const
export type PairingSystem = (typeof PAIRING_SYSTEMS)[number]

export const TIE_BREAKS = ['opponents', 'difference', 'scored', 'headToHead', 'wins'] as const
export type TieBreak = (typeof TIE_BREAKS)[number]

/** How a battle comes by its scenario. */
export const WAYS = ['pick', 'draw', 'trailer', 'territory', 'story'] as const
export type Way = (typeof WAYS)[number]

/** With `optional`, lists are only asked for once some player has given one. */
const LIST_POLICIES = ['optional', 'everyRound', 'never'] as const

export const GAME_LIMITS = [
  'gamesPerRound',
  'gamesPerWeek',
  'gamesPerOpponent',
  'gamesPerOpponentInAll',
] as const

const gameLimit = z.int().min(0).max(LIMITS.gamesPerRound)
export const budgetSchema = z.int().min(0).max(LIMITS.score)

export const settingsSchema = z.object({
  pairing: z.enum(PAIRING_SYSTEMS),
  /** When team meets team, each player meets all the opponents, or one. */
  teamGames: z.enum(['all', 'one']),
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
  /** The club's own scale. Without one, the points and the margin above make the usual scale. */
  scale: scaleSchema.nullable(),
  /** When off, any lead wins a scenario that counts points of its own, and they are not converted. */
  scaleEveryScenario: z.boolean(),
  /** What one point of a scenario's score is worth in victory points. */
  scoreWorth: z.record(scenarioIdSchema, z.number().min(0.01).max(LIMITS.objectivePoints)),
  /** How many of a player's games count; with 0, there is no limit. */
  gamesPerRound: gameLimit,
  gamesPerWeek: gameLimit,
  gamesPerOpponent: gameLimit,
  gamesPerOpponentInAll: gameLimit,
  /** Terms, rules and tables are merged by id from one change to the next. A null one has been withdrawn. */
  trackTerms: z.record(trackIdSchema, trackTermsSchema),
  rules: z.record(idSchema, clubRuleSchema.nullable()),
  tables: z.record(tableIdSchema, diceTableSchema.nullable()),
  tieBreaks: z.array(z.enum(TIE_BREAKS)).max(TIE_BREAKS.length),
  /** How many of a player's best games count; with 0, all do. */
  bestGames: z.int().min(0).max(LIMITS.rounds),
  /** Players do not see each other's lists. */
  closedLists: z.boolean(),
  collectLists: z.enum(LIST_POLICIES),
  teamPoints: z.enum(['sum', 'mean']),
  /** A new player joins the smallest team. */
  balanceTeams: z.boolean(),
  territories: z.boolean(),
  /** How many territories win the campaign; 0 turns this ending off. */
  territoriesToWin: z.int().min(0).max(LIMITS.cells),
  ...mapOptionsSchema.shape,
  ...aftermathOptionsSchema.shape,
  ...ruleOptionsSchema.shape,
})
export type Settings = z.infer<typeof settingsSchema>

/** The settings that are plain values. The others are checked against the rest of the campaign. */
export const plainSettingsSchema = settingsSchema
  .omit({ scale: true, trackTerms: true, rules: true, tables: true })
  .partial()
export type PlainSettings = z.infer<typeof plainSettingsSchema>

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
    teamGames: 'all',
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
    scale: null,
    scaleEveryScenario: false,
    scoreWorth: {},
    gamesPerRound: 0,
    gamesPerWeek: 0,
    gamesPerOpponent: 0,
    gamesPerOpponentInAll: 0,
    trackTerms: {},
    rules: {},
    tables: {},
    tieBreaks: ['opponents', 'difference', 'scored'],
    bestGames: 0,
    closedLists: false,
    collectLists: 'optional',
    teamPoints: 'sum',
    balanceTeams: false,
    territories: false,
    territoriesToWin: 0,
    ...MAP_DEFAULTS,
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
    .reduce(withChange, defaultSettings(game)))
}

function withChange(settings: Settings, { values }: SettingsChange): Settings {
  return {
    ...settings,
    ...values,
    trackTerms: { ...settings.trackTerms, ...values.trackTerms },
    rules: { ...settings.rules, ...values.rules },
    tables: { ...settings.tables, ...values.tables },
  }
}

export function termsOf({ trackTerms }: Settings, trackId: string): TrackTerms {
  const own = Object.hasOwn(trackTerms, trackId) ? trackTerms[trackId] : undefined
  return own ?? (trackId === EXPERIENCE ? { min: 0 } : {})
}

/** The club's own tables and the ready-made ones, which an own table of the same id replaces. */
export const tablesIn = memoized(({ tables }: Pick<Settings, 'tables'>) => {
  const own = Object.entries(tables).flatMap(([id, table]): [string, DiceTable][] =>
    table ? [[id, table]] : [],
  )
  return new Map([...Object.entries(READY_MADE_TABLES), ...own])
})

/** The tables to show. The ready-made ones only count once experience is on, or a rule names them. */
export function tablesInUse(settings: Settings): { id: string; table: DiceTable }[] {
  const named = ownRules(settings).flatMap(({ rule }) => tablesNamedBy(rule))
  const isShown = (id: string): boolean =>
    settings.experience || named.includes(id) || Boolean(settings.tables[id])
  return [...tablesIn(settings)].flatMap(([id, table]) => (isShown(id) ? { id, table } : []))
}

/** The club's own rules with their ids, in the order in which they run. */
export function ownRules({ rules = {} }: Partial<Settings>): { id: string; rule: ClubRule }[] {
  return Object.entries(rules).flatMap(([id, rule]) => (rule ? { id, rule } : []))
}

/** Every rule that is in force in some round. */
export function everyRule({ settings }: Pick<Configured, 'settings'>): ClubRule[] {
  return settings.flatMap(({ values }) => ownRules(values)).map(({ rule }) => rule)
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
