/** What the rule sets make of a roster in this campaign. */
import type { GuessContext } from '../battle/rule-sets'
import { withoutNoise } from '../core/numbers'
import type { ArmyList } from '../rosters/roster'
import { nightPoints } from '../rules/night/traits'
import { firstOpenRound } from './lookup'
import type { Campaign, Roster } from './schema'
import { settingsAt } from './settings'

export function contextFor(
  campaign: Campaign,
  { units, faction }: Pick<ArmyList, 'units' | 'faction'>,
  round = firstOpenRound(campaign),
): GuessContext {
  const { nightBetterVision: betterOfBoth, moraleTables } = settingsAt(campaign, round)
  return { units, faction, visionIndex: campaign.visionIndex, betterOfBoth, moraleTables }
}

/** The list's own points, and the torches and lights bought on top. */
export function fieldedPoints(roster: Roster): number | null {
  return roster.points === null ? null : withoutNoise(roster.points + nightPoints(roster))
}
