import type { Result } from '../core/result'
import { validate } from '../core/validate'
import { DEFAULT_VISION_INDEX } from '../rules/night/default-index'
import { inInches } from '../rules/custom-scenario'
import { newId } from './commands/define'
import { drawMap } from './commands/map'
import { checkCampaign } from './file/integrity'
import { territoriesInPlay } from './map/holdings'
import { newCampaignSchema, type NewCampaign } from './new-campaign'
import { SHAPES } from './presets'
import { USUAL_RULE_SETS } from './rule-sets-in-use'
import { OUR_SCENARIOS } from './scenarios/our-scenarios'
import { FORMAT, FORMAT_VERSION, type Campaign } from './schema'
import { defaultSettings, plannedBudget, settingsAt, type Game } from './settings'
import { OUR_STORY } from './story/our-story'

const SIX_BY_FOUR_FEET = { widthMm: 1828.8, depthMm: 1219.2 }
const METRIC_TABLE = { widthMm: 1800, depthMm: 1200 }
const TEAMS = { en: ['North', 'South'], fr: ['Nord', 'Sud'] }

export function createCampaign(choices: NewCampaign, seed: number): Result<Campaign> {
  const parsed = validate(newCampaignSchema, choices)
  if (!parsed.ok) return parsed
  const { name, game, preset = 'league', language = 'en', plannedRounds, settings } = parsed.value
  const shape = SHAPES[preset]
  // Written out in full, so that a release with other defaults changes no campaign.
  const values = { ...defaultSettings(game), ...shape.settings, ...settings }
  const campaign: Campaign = {
    ...blankCampaign(name, game, seed),
    plannedRounds: plannedRounds ?? shape.rounds,
    settings: [{ fromRound: 1, values }],
    story: shape.story ? structuredClone(OUR_STORY) : [],
  }
  for (const team of values.balanceTeams ? TEAMS[language] : []) {
    campaign.teams.push({ id: newId(campaign, 'team'), name: team })
  }
  if (shape.regions) drawMap(campaign, { ...campaign }, shape.regions)
  return checkCampaign(campaign)
}

/** The rules, library, map and teams of an earlier campaign, with nobody in it and nothing played. */
export function nextSeason(last: Campaign, name: string, seed: number): Campaign {
  const { game, plannedRounds, lastId, ruleSets, teams, counters, scenarios, story, map } = last
  const { lengthUnit, layouts, visionIndex } = last
  const values = {
    ...settingsAt(last, Math.max(last.rounds.length, 1)),
    budget: plannedBudget(last, 1),
  }
  return {
    ...blankCampaign(name, game, seed),
    ...{
      plannedRounds,
      lastId,
      ruleSets,
      teams,
      counters,
      scenarios,
      story,
      map,
      lengthUnit,
      layouts,
      visionIndex,
    },
    settings: [{ fromRound: 1, values }],
    territories: territoriesInPlay(last),
    pictures: last.pictures,
  }
}

function blankCampaign(name: string, game: Game, seed: number): Campaign {
  const isImperial = game === 'old-world' || game === 'legion'
  return {
    format: FORMAT,
    version: FORMAT_VERSION,
    name,
    game,
    seed,
    plannedRounds: 1,
    lastId: 0,
    settings: [],
    ruleSets: [...USUAL_RULE_SETS[game]],
    teams: [],
    players: [],
    armies: {},
    rounds: [],
    armyChanges: [],
    rolls: [],
    adjustments: [],
    counters: [],
    territories: [],
    letStand: [],
    scenarios: structuredClone(isImperial ? OUR_SCENARIOS.map(inInches) : OUR_SCENARIOS),
    story: [],
    quickBattles: [],
    sketchedApproach: [],
    lengthUnit: isImperial ? 'inches' : 'cm',
    freeBoard: { ...(isImperial ? SIX_BY_FOUR_FEET : METRIC_TABLE), pieces: [] },
    layouts: [],
    visionIndex: structuredClone(DEFAULT_VISION_INDEX),
    pictures: {},
  }
}
