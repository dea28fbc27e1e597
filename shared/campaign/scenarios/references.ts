import { scenariosNamedBy } from '../model/club-rules'
import { placedBattles } from '../model/lookup'
import { roundInForce } from '../model/state-of-play'
import type { Campaign } from '../model/schema'
import { everyRule, settingsAt, type Settings } from '../model/settings'
import { type Scenario, scenariosOf, weightInDraw } from './scenarios'

/** The scenario of every battle, setting, territory and chapter. */
function scenariosToPlay(campaign: Campaign): string[] {
  const { settings, territories, story } = campaign
  const battles = placedBattles(campaign).map(({ battle }) => battle)
  return [...battles, ...settings.map(({ values }) => values), ...territories, ...story].flatMap(
    ({ scenario }) => scenario ?? [],
  )
}

/** The scenarios that the campaign cannot do without. */
export function scenariosReferredTo(campaign: Campaign): string[] {
  return [...scenariosToPlay(campaign), ...everyRule(campaign).flatMap(scenariosNamedBy)]
}

/** The scenarios that the campaign names, and those that its way of choosing may bring up. */
export function scenariosInPlay(campaign: Campaign, settings: Settings): Scenario[] {
  const named = scenariosToPlay(campaign)
  const mayComeUp = (id: string): boolean =>
    settings.scenarioWay === 'trailer' ||
    (settings.scenarioWay === 'draw' && weightInDraw(settings, id) > 0)
  return scenariosOf(campaign).filter(({ id }) => named.includes(id) || mayComeUp(id))
}

/** Whether any battle has had, or may have, a scenario with rules to referee. */
function playsAScenario(campaign: Campaign): boolean {
  const settings = settingsAt(campaign, roundInForce(campaign))
  return scenariosInPlay(campaign, settings).some(({ nameOnly }) => !nameOnly)
}

/** Whether the campaign has any use for the desk, and for sheets of rules. */
export function isRefereed(campaign: Campaign): boolean {
  return campaign.ruleSets.length + campaign.quickBattles.length > 0 || playsAScenario(campaign)
}
