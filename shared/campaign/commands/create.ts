import { startStoredByRules } from '../../battle/rule-sets'
import type { Result } from '../../core/result'
import { validate } from '../../core/validate'
import { textIn, worded } from '../../core/wording'
import type { Game } from '../../rosters/games'
import { inInches } from '../../rules/custom-scenario'
import { checkCampaign } from '../file/integrity'
import { territoriesInPlay } from '../map/holdings'
import { newCampaignSchema, type NewCampaign } from '../model/new-campaign'
import { SHAPES } from '../model/presets'
import { FORMAT, FORMAT_VERSION, type Campaign } from '../model/schema'
import { defaultSettings, plannedBudget, settingsAt, usualRuleSets } from '../model/settings'
import { OUR_SCENARIOS } from '../scenarios/our-scenarios'
import { OUR_STORY } from '../story/our-story'
import { newId } from './define'
import { drawMap } from './map'

const SIX_BY_FOUR_FEET = { widthMm: 1828.8, depthMm: 1219.2 }
const METRIC_TABLE = { widthMm: 1800, depthMm: 1200 }
const TEAMS = [worded('North', 'Nord'), worded('South', 'Sud')]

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
  for (const team of values.balanceTeams ? TEAMS : []) {
    campaign.teams.push({ id: newId(campaign, 'team'), name: textIn(language, team) })
  }
  if (shape.regions) drawMap(campaign, { ...campaign }, shape.regions)
  return checkCampaign(campaign)
}

/** A new campaign with an earlier one's rules, custom scenarios, map and teams, and no players. */
export function nextSeason(last: Campaign, name: string, seed: number): Campaign {
  const { game, plannedRounds, lastId, ruleSets, teams, counters, scenarios, story, map } = last
  const { lengthUnit, layouts } = last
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
    },
    ...startStoredByRules(last),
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
    ruleSets: usualRuleSets(game).map(({ id }) => id),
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
    lengthUnit: isImperial ? 'inches' : 'cm',
    freeBoard: { ...(isImperial ? SIX_BY_FOUR_FEET : METRIC_TABLE), pieces: [] },
    layouts: [],
    ...startStoredByRules(),
    pictures: {},
  }
}
