/** Tries the rules of a round on one made-up game, between two players who have no past. */

import { sum } from '../../core/lists'
import { say } from '../../core/message'
import { withoutNoise } from '../../core/numbers'
import { bySide, type Pair } from '../../core/pair'
import { present } from '../../core/result'
import { freshArms } from '../model/heraldry'
import { budgetAt } from '../model/lookup'
import type { Battle, Campaign, Player } from '../model/schema'
import { settingsAt } from '../model/settings'
import type { TrackEntry } from '../progress/accounts'
import { stateAfter } from '../progress/state'
import type { Outcome } from '../results/verdict'

export interface MadeUpSide {
  outcome: Outcome
  /** The points from the scale. */
  points: number
  entries: TrackEntry[]
  total: number
  /** The change to the budget of the next game, in percent. */
  nextBudget: number
}

export function playMadeUpGame(
  campaign: Campaign,
  round: number,
  scores: Pair<number>,
): Pair<MadeUpSide> {
  const settings = settingsAt(campaign, round)
  const budget = budgetAt(campaign, round)
  const players = bySide((side): Player => ({
    ...freshArms([]),
    ...{ id: `player-${side}`, name: '', armyId: `army-${side}`, teamId: `team-${side}` },
  }))
  const armies = Object.fromEntries(players.map(({ armyId }) => [armyId, { rosters: [] }]))
  const battle: Battle = {
    id: 'battle-0',
    table: 1,
    sides: bySide((side) => ({
      seats: [{ playerId: players[side].id, armyId: players[side].armyId }],
      budget,
    })),
    scenario: settings.scenario,
    attacker: 0,
    reason: say('pairing.recorded'),
    result: { kind: 'scores', scores },
  }
  const trial: Campaign = {
    ...campaign,
    players,
    armies,
    adjustments: [],
    rolls: [],
    armyChanges: [],
    territories: [],
    forces: [],
    settings: [{ fromRound: 1, values: settings }],
    rounds: [
      {
        id: 'round-0',
        date: '2000-01-01',
        budget,
        battles: [battle],
        byes: [],
        absent: [],
        unpaired: [],
      },
    ],
  }
  const state = stateAfter(trial)
  return bySide((side) => {
    const { id, armyId, teamId } = players[side]
    const { outcome, points } = present(state.gamesOf(id)[0])
    const entries = [id, armyId, teamId]
      .flatMap((it) => state.entriesOf(it))
      .filter((it) => it.round === 1)
    const own = entries.filter(({ scorerId }) => scorerId === id)
    const total = withoutNoise(points + sum(own.map((entry) => entry.points)))
    return { outcome, points, entries, total, nextBudget: state.nextBudgetOf(id, 2).percent }
  })
}
