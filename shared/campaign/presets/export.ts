import { writeExchange } from '../../core/exchange-file'
import { isSameJson } from '../../core/json'
import { territoriesInPlay } from '../map/territories'
import { withoutId } from '../model/actions'
import { awardRulesOf } from '../model/awards'
import { tracksNamedBy } from '../model/club-rules'
import { lastRoundOf } from '../model/lookup'
import { roundInForce } from '../model/state-of-play'
import { everyRuleLike } from '../model/parts-in-use'
import type { Campaign } from '../model/schema'
import {
  ownRules,
  plainSettingsSchema,
  plannedBudget,
  settingsAt,
  termsOf,
  type PlainSettings,
  type Settings,
} from '../model/settings'
import { scenariosReferredTo } from '../scenarios/references'
import { ourScenariosFor, startingSettings } from './new-campaign'
import { PRESET_FORMAT, type Preset } from './preset'

/** Writes the rules now in force as a preset, for another club. What is usual is left out. */
export function writePresetFile(campaign: Campaign): string {
  const { name, game, plannedRounds, ruleSets, houseRules, story, map } = campaign
  const inForce = settingsAt(campaign, Math.min(roundInForce(campaign), lastRoundOf(campaign)))
  const rules = ownRules(inForce).map(({ rule }) => rule)
  const tables = Object.entries(inForce.tables).flatMap(([id, table]) =>
    table ? { id, ...table } : [],
  )
  const needed = [
    ...everyRuleLike(campaign).flatMap(tracksNamedBy),
    ...awardRulesOf(campaign).map(({ most }) => most),
  ]
  const regions = territoriesInPlay(campaign).length
  const preset: Omit<Preset, 'format' | 'version'> = {
    name,
    game,
    rounds: plannedRounds,
    settings: unusualSettings(campaign, inForce),
    scale: inForce.scale ?? undefined,
    tracks: campaign.tracks
      .filter(({ id, retired }) => !retired || needed.includes(id))
      .map(({ id, name, of, start }) => ({ id, name, of, start, ...termsOf(inForce, id) })),
    rules,
    tables,
    actions: campaign.actions.map(withoutId),
    awards: campaign.awards?.map(({ name, merit, most }) => ({ name, merit, most })),
    houseRules,
    ruleSets,
    ...ownScenarios(campaign),
    story: story.length > 0 ? story : undefined,
    regions: map?.kind === 'generated' && !map.grid && regions > 1 ? regions : undefined,
    grid: map?.grid,
  }
  return writeExchange(PRESET_FORMAT, preset)
}

function unusualSettings(campaign: Campaign, inForce: Settings): PlainSettings {
  const usual: Record<string, unknown> = startingSettings(campaign.game)
  const plain = Object.entries(plainSettingsSchema.parse(inForce))
  return {
    pairing: inForce.pairing,
    ...Object.fromEntries(plain.filter(([name, value]) => !isSameJson(value, usual[name]))),
    // The other club starts at its own round 1, and the budget grows from there.
    budget: plannedBudget(campaign, 1),
  }
}

function ownScenarios(campaign: Campaign): Pick<Preset, 'scenarios' | 'ourScenarios'> {
  if (isSameJson(campaign.scenarios, ourScenariosFor(campaign.game))) return {}
  const needed = scenariosReferredTo(campaign)
  const scenarios = campaign.scenarios.filter(({ id, retired }) => !retired || needed.includes(id))
  return { scenarios, ourScenarios: false }
}
