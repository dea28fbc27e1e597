import { z } from 'zod'
import { startStoredByRules } from '../../battle/rule-sets'
import { withoutUndefined } from '../../core/json'
import type { Result } from '../../core/result'
import { validate } from '../../core/validate'
import { textIn, worded } from '../../core/wording'
import type { Game } from '../../rosters/games'
import { checkCampaign } from '../file/integrity'
import { territoriesInPlay } from '../map/territories'
import { numberIn } from '../model/ids'
import { FORMAT, FORMAT_VERSION, type Campaign } from '../model/schema'
import { plannedBudget, settingsAt, usualRuleSets, type Settings } from '../model/settings'
import { incomeAt } from '../model/territory'
import { draftTermsSchema } from '../model/tracks'
import {
  measuresInInches,
  newCampaignSchema,
  ourScenariosFor,
  startingSettings,
  USUAL_ROUNDS,
  type NewCampaign,
} from '../presets/new-campaign'
import { scenariosIn, tablesById, type Preset } from '../presets/preset'
import { shippedPreset } from '../presets/shipped'
import { newId } from './define'
import { drawGrid, drawMap } from './map'

const SIX_BY_FOUR_FEET = { widthMm: 1828.8, depthMm: 1219.2 }
const METRIC_TABLE = { widthMm: 1800, depthMm: 1200 }
const TEAMS = [worded('North', 'Nord'), worded('South', 'Sud')]

export function createCampaign(choices: NewCampaign, seed: number): Result<Campaign> {
  const parsed = validate(newCampaignSchema, choices)
  if (!parsed.ok) return parsed
  const {
    name,
    game,
    preset: chosen = 'league',
    language = 'en',
    plannedRounds,
    settings,
  } = parsed.value
  const preset = structuredClone(typeof chosen === 'string' ? shippedPreset(chosen) : chosen)
  // Written out in full, so that a release with other defaults changes no campaign.
  const values = {
    ...startingSettings(game),
    ...settingsIn(preset),
    tables: tablesById(preset),
    ...withoutUndefined(settings),
  }
  const blank = blankCampaign(name, game, seed)
  const scenarios = structuredClone(scenariosIn(preset, ourScenariosFor(game)))
  const campaign: Campaign = withoutUndefined({
    ...blank,
    plannedRounds: plannedRounds ?? preset.rounds ?? USUAL_ROUNDS,
    // A scenario keeps its id, since the preset's rules and story name it.
    lastId: Math.max(0, ...scenarios.map(({ id }) => numberIn(id))),
    settings: [{ fromRound: 1, values }],
    ruleSets: preset.ruleSets ?? blank.ruleSets,
    tracks: (preset.tracks ?? []).map(({ id, name, of, start }) => ({ id, name, of, start })),
    actions: (preset.actions ?? []).map((action, at) => ({ id: `action-${at + 1}`, ...action })),
    awards: preset.awards,
    houseRules: preset.houseRules,
    scenarios,
    story: preset.story ?? [],
  })
  for (const team of values.balanceTeams ? TEAMS : []) {
    campaign.teams.push({ id: newId(campaign, 'team'), name: textIn(language, team) })
  }
  if (preset.grid) drawGrid(campaign, { ...campaign }, preset.grid)
  else if (preset.regions) drawMap(campaign, { ...campaign }, preset.regions)
  return checkCampaign(campaign)
}

function settingsIn({ settings, scale, tracks = [], rules = [] }: Preset): Partial<Settings> {
  const termsIn = z.object(draftTermsSchema.shape)
  return {
    ...settings,
    scale: scale ?? null,
    trackTerms: Object.fromEntries(tracks.map((track) => [track.id, termsIn.parse(track)])),
    rules: Object.fromEntries(rules.map((rule, at) => [`rule-${at + 1}`, rule])),
  }
}

/** A new campaign with an earlier one's rules, custom scenarios, map and teams, and no players. */
export function nextSeason(last: Campaign, name: string, seed: number): Campaign {
  const { game, plannedRounds, lastId, ruleSets, teams, tracks, scenarios, story, map } = last
  const { lengthUnit, layouts, pictures, houseRules, actions } = last
  const lastRound = Math.max(last.rounds.length, 1)
  const values = { ...settingsAt(last, lastRound), budget: plannedBudget(last, 1) }
  return withoutUndefined({
    ...blankCampaign(name, game, seed),
    ...{ plannedRounds, lastId, ruleSets, teams, tracks, scenarios, story, map },
    ...{ lengthUnit, layouts, pictures, houseRules, actions },
    ...startStoredByRules(last),
    settings: [{ fromRound: 1, values }],
    ground: last.ground?.map((change) => ({ ...change, round: 0 })),
    awards: last.awards?.map((award) => ({ ...award, to: undefined })),
    territories: territoriesInPlay(last).map((territory) => ({
      ...territory,
      income: incomeAt(territory, Infinity),
      laterIncomes: undefined,
    })),
  })
}

function blankCampaign(name: string, game: Game, seed: number): Campaign {
  const isImperial = measuresInInches(game)
  return {
    format: FORMAT,
    version: FORMAT_VERSION,
    name,
    game,
    seed,
    plannedRounds: 1,
    lastId: 0,
    settings: [],
    ruleSets: usualRuleSets(game).map(({ id }) => id),
    teams: [],
    players: [],
    armies: {},
    rounds: [],
    armyChanges: [],
    rolls: [],
    adjustments: [],
    tracks: [],
    actions: [],
    calendar: [],
    territories: [],
    letStand: [],
    scenarios: [],
    story: [],
    quickBattles: [],
    lengthUnit: isImperial ? 'inches' : 'cm',
    freeBoard: { ...(isImperial ? SIX_BY_FOUR_FEET : METRIC_TABLE), pieces: [] },
    layouts: [],
    ...startStoredByRules(),
    pictures: {},
  }
}
