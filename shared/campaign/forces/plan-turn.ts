/** All that resolving the orders would do. The preview shows it, and the command keeps it. */
import { withoutUndefined } from '../../core/json'
import { withoutId } from '../model/actions'
import type { Adjusted } from '../model/aftermath-facts'
import type { Turn } from '../model/forces'
import type { Campaign } from '../model/schema'
import { plannedBudget } from '../model/settings'
import { Marching, type GivenDice } from './marching'
import { meetingsAfter, type Meeting } from './meetings'
import { isHold, subjectOfForce } from './orders'

export interface TurnPlan {
  round: number
  turn: Turn
  /** The actions that forces take, each where it stood as the turn began. */
  actions: Adjusted<'action'>[]
  meetings: Meeting[]
  /** The campaign once the marches are made, with no battle added yet. */
  marched: Campaign
}

export function planTurn(campaign: Campaign, dice: GivenDice = {}): TurnPlan {
  const round = campaign.rounds.length + 1
  const marching = new Marching(campaign, dice)
  const marches = marching.marchers
    .filter(({ order }) => !isHold(order))
    .map(({ forceId, order, fromId, path, rolls, halt }) =>
      withoutUndefined({ forceId, order, fromId, path, rolls, halt }),
    )
  const actions = marching.marchers.flatMap(({ force, judged: { action } }) =>
    action ? { kind: 'action' as const, ...subjectOfForce(force), action: withoutId(action) } : [],
  )
  const teams = Object.fromEntries(
    campaign.players.flatMap(({ id, teamId }) => (teamId ? [[id, teamId]] : [])),
  )
  const turn = { marches, captures: marching.captures, teams }
  const marched = withTurn(campaign, turn, actions)
  return { round, turn, actions, marched, meetings: meetingsAfter(campaign, marching, marched) }
}

function withTurn(campaign: Campaign, turn: Turn, actions: Adjusted<'action'>[]): Campaign {
  const { rounds, adjustments, lastId } = campaign
  const round = rounds.length + 1
  const taken = actions.map((change, at) => ({
    id: `adjustment-${lastId + at + 1}`,
    round,
    reason: '',
    change,
  }))
  const nobody = { battles: [], byes: [], absent: [], unpaired: [] }
  return {
    ...campaign,
    rounds: [
      ...rounds,
      {
        id: 'round-0',
        date: '2000-01-01',
        budget: plannedBudget(campaign, round),
        ...nobody,
        turn,
      },
    ],
    adjustments: [...adjustments, ...taken],
  }
}
