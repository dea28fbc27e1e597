/** How each meeting of two teams stands in a round: the sum of its games' points. */

import { sum } from '../../core/lists'
import { withoutNoise } from '../../core/numbers'
import { bySide, type Pair } from '../../core/pair'
import { teamOf } from '../model/lookup'
import type { Campaign } from '../model/schema'
import { stateAfter } from '../progress/state'
import { teamMeetingsIn } from '../rounds/pairing/team-fixtures'
import { totalOf } from '../standings/standings'

export interface TeamScore {
  names: Pair<string>
  points: Pair<number>
}

export function teamScoresIn(campaign: Campaign, number: number): TeamScore[] {
  const round = campaign.rounds[number - 1]
  const state = stateAfter(campaign, number)
  return (round ? teamMeetingsIn(round) : []).map(({ teams, battles }) => {
    const games = battles.flatMap((battle) => state.gamesIn(battle))
    return {
      names: bySide((side) => teamOf(campaign, teams[side])?.name ?? ''),
      points: bySide((side) =>
        withoutNoise(sum(games.filter(({ teamId }) => teamId === teams[side]).map(totalOf))),
      ),
    }
  })
}
