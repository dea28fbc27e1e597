/** What the rule sets make of a roster in this campaign. */
import { extraPointsOf, guessContextOf, type GuessContext } from '../../battle/rule-sets'
import { withoutNoise } from '../../core/numbers'
import type { ArmyList } from '../../rosters/roster'
import { firstOpenRound } from './state-of-play'
import type { Campaign, Roster } from './schema'
import { settingsAt } from './settings'

export function contextFor(
  campaign: Campaign,
  list: Pick<ArmyList, 'units' | 'faction'>,
  round = firstOpenRound(campaign),
): GuessContext {
  return guessContextOf(list, settingsAt(campaign, round), campaign)
}

/** The list's own points, and what the rule sets have had it buy on top, such as torches. */
export function fieldedPoints(roster: Roster): number | null {
  return roster.points === null ? null : withoutNoise(roster.points + extraPointsOf(roster))
}
