/** The whole season, round by round, with the fixtures that can be known before it is played. */

import { range, unique } from '../../core/lists'
import { bySide, type Pair } from '../../core/pair'
import { planOf, type RoundPlan } from '../model/calendar'
import { ORDINARY } from '../model/custom-scenarios'
import { activePlayers, budgetAt, lastRoundOf, namesOn, playerOf, teamOf } from '../model/lookup'
import { restingIn } from '../model/state-of-play'
import type { Battle, Campaign, Player, Round } from '../model/schema'
import { settingsAt } from '../model/settings'
import { planRound, type PairedRound } from '../rounds/pairing/plan-round'
import { teamMeetingsIn } from '../rounds/pairing/team-fixtures'

export interface CalendarRound extends RoundPlan {
  budget: number
  /** The names on each side: teams' where team meets team, and otherwise players'. */
  fixtures: Pair<string[]>[]
  /** Those who have a bye or a rest. */
  idle: string[]
}

export function seasonCalendar(campaign: Campaign): CalendarRound[] {
  const ahead = withRoundsAhead(campaign)
  return range(lastRoundOf(campaign)).map((index) => {
    const paired = ahead.rounds[index]
    const plan = { ...planOf(campaign, index + 1), budget: budgetAt(campaign, index + 1) }
    const { pairing } = settingsAt(campaign, index + 1)
    if (!paired || pairing === 'free') return { ...plan, fixtures: [], idle: [] }
    // A game that two players added is no fixture.
    const round = {
      ...paired,
      battles: paired.battles.filter(({ reason }) => reason.key !== 'pairing.recorded'),
    }
    return {
      ...plan,
      ...(pairing === 'teams' ? teamFixtures(campaign, round) : playerFixtures(campaign, round)),
    }
  })
}

type Fixtures = Pick<CalendarRound, 'fixtures' | 'idle'>

function playerFixtures(campaign: Campaign, round: Round): Fixtures {
  return {
    fixtures: round.battles.map(({ sides }) => bySide((side) => namesOn(campaign, sides[side]))),
    idle: [...round.byes, ...restingIn(round)].map((id) => playerOf(campaign, id).name),
  }
}

function teamFixtures(campaign: Campaign, round: Round): Fixtures {
  const nameOf = (id: string | undefined): string[] => [teamOf(campaign, id)?.name ?? []].flat()
  const meetings = teamMeetingsIn(round)
  const playing = meetings.flatMap(({ teams }) => teams)
  const resting = unique(restingIn(round).map((id) => playerOf(campaign, id).teamId ?? ''))
  return {
    fixtures: meetings.map(({ teams }) => bySide((side) => nameOf(teams[side]))),
    idle: resting.filter((id) => !playing.includes(id)).flatMap(nameOf),
  }
}

/** Pairs the rounds to come as if everyone attends, for as long as no result can change them. */
export function withRoundsAhead(campaign: Campaign): Campaign {
  let ahead = campaign
  const players = activePlayers(campaign)
  while (ahead.rounds.length < campaign.plannedRounds && players.length > 1) {
    const { pairing } = settingsAt(campaign, ahead.rounds.length + 1)
    if (pairing !== 'league' && pairing !== 'teams') break
    ahead = { ...ahead, rounds: [...ahead.rounds, sketchOf(planRound(ahead, players))] }
  }
  return ahead
}

/** Enough of a round for the next pairing to know who has met. */
function sketchOf({ tables, byes, rests }: PairedRound): Round {
  const ids = (players: Player[]): string[] => players.map(({ id }) => id)
  const battles = tables.map(({ players, attacker, reason }, at): Battle => {
    const sides = bySide((side) => {
      const { id: playerId, armyId, teamId } = players[side]
      return { seats: [{ playerId, armyId, teamId }], budget: 0 }
    })
    return { id: `battle-${at}`, table: at + 1, sides, scenario: ORDINARY, attacker, reason }
  })
  return {
    id: 'round-0',
    date: '',
    budget: 0,
    battles,
    byes: ids(byes),
    absent: [],
    unpaired: ids(rests),
    rests: ids(rests),
  }
}
